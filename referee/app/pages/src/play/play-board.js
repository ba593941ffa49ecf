import { Board } from "../board/board.js";
import { redraw } from "../common/screen.js";
import { finalPosition, LETTERS } from "../board/sowing.js";
/** @import { MoveNode } from "../game/move-tree.js" */
/** @import { OpenGame } from "./open-game.js" */

/** Keeps the board at the position that is shown, without cutting short the sowing of a move. */
export class PlayBoard {
  #board;
  /** @type {MoveNode | undefined} */
  #node;
  #isFinal = false;
  /** @type {Promise<void> | null} */
  #sowing = null;

  /** @param {(move: string) => void} onPick */
  constructor(onPick) {
    this.#board = new Board(onPick);
  }

  /**
   * @param {OpenGame} game
   * @param {string} hint the letter of a pit, or nothing
   */
  draw(game, hint) {
    const { shown, tree } = game;
    if (this.#goTo(game)) {
      this.#sowing = null;
      this.#board.show(onBoard(game), shown.step);
    }
    this.#board.face(Math.max(0, game.side));
    if (!this.#sowing) {
      const { judged, badMove } = game.notesOn(shown);
      // Where a move is awaited, the ring would read as a hint.
      const isAwaited = !tree.next(shown) && !game.outcomeAt(shown);
      this.#mark("legal", game.isEnginesTurn(shown) ? "" : judged?.legal);
      this.#mark("better", isAwaited ? "" : badMove?.better);
      this.#mark("hint", hint);
    }
    return this.#board.element;
  }

  /**
   * Animates the move that is shown.
   * @param {OpenGame} game
   */
  async sow(game) {
    const { step } = game.shown;
    if (!step) return;
    this.#goTo(game);
    const sowing = (this.#sowing = this.#board.play(step, undefined, onBoard(game)));
    await sowing;
    if (this.#sowing === sowing) this.#sowing = null;
    redraw();
  }

  async atRest() {
    await this.#sowing;
  }

  /**
   * @param {OpenGame} game
   * @returns {boolean} whether the board had something else
   */
  #goTo(game) {
    const isFinal = Boolean(game.outcomeAt(game.shown));
    const differs = game.shown !== this.#node || isFinal !== this.#isFinal;
    this.#node = game.shown;
    this.#isFinal = isFinal;
    return differs;
  }

  /** @param {"legal" | "better" | "hint"} mark */
  #mark(mark, letters = "") {
    this.#board.mark(
      mark,
      [...letters].map((letter) => LETTERS.indexOf(letter)),
    );
  }
}

/**
 * Returns what the board shows: at the end of a game, the last seeds are gathered.
 * @param {OpenGame} game
 */
export function onBoard(game) {
  return finalPosition(game.shown.position, game.outcomeAt(game.shown));
}
