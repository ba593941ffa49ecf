import { Board } from "../board/board.js";
import { h, patch } from "../common/dom.js";
import { entryLink } from "../common/links.js";
import { Seat } from "../board/seat.js";
import { parseFen, steps } from "../board/sowing.js";
import { clock } from "../common/words.js";

/** A board that is further behind the game than this jumps, where it would have sown. */
const MOST_MOVES_BEHIND = 2;

/** One game in progress, with its clocks. */
class LiveBoard {
  #board = new Board();
  #seats = [new Seat(0), new Seat(1)];
  #caption = h("p", { class: "caption" });
  element = h(
    "article",
    { class: "table" },
    this.#seats[1].element,
    this.#board.element,
    this.#seats[0].element,
    this.#caption,
  );
  /** @type {LiveGame | undefined} */
  #game;
  /** @type {import("../board/sowing.js").Step[]} */
  #steps = [];
  #mover = 0;
  #shown = 0;
  #sowing = false;
  #turnBegan = 0;

  /**
   * @param {LiveGame} game
   * @param {Rulebook} rulebook
   */
  update(game, rulebook) {
    const isNew = game.id !== this.#game?.id || game.moves.length < this.#shown;
    const leap = game.moves.length - (this.#game?.moves.length ?? 0);
    this.#game = game;
    this.#turnBegan = performance.now() - game.thinkingMs;
    this.#steps = steps(game, rulebook);
    const last = this.#steps.at(-1);
    const position = last?.after ?? parseFen(game.fen);
    this.#mover = position.mover;
    const names = [game.south, game.north];
    this.#seats.forEach((seat, side) => {
      patch(seat.name, entryLink(names[side]));
      seat.toMove = !game.over && side === position.mover;
    });
    this.#caption.textContent = `Round ${game.round} · ${game.over ? "finished" : `move ${Math.floor(game.moves.length / 2) + 1}`}`;
    if (isNew || leap > 1 || this.#steps.length - this.#shown > MOST_MOVES_BEHIND) {
      this.#shown = this.#steps.length;
      this.#board.show(position, last);
    } else this.#catchUp();
    this.tick();
  }

  tick() {
    const game = this.#game;
    if (!game) return;
    const thinking = performance.now() - this.#turnBegan;
    this.#seats.forEach((seat, side) => {
      const left = game.clocks[side];
      const running = !game.over && side === this.#mover;
      // Without a clock there is nothing to count down, so the time on this move counts up.
      const text = left === null ? (running ? clock(thinking) : "") : clock(running ? left - thinking : left);
      if (seat.detail.textContent !== text) seat.detail.textContent = text;
    });
  }

  async #catchUp() {
    if (this.#sowing) return;
    this.#sowing = true;
    while (this.#shown < this.#steps.length) {
      const behind = this.#steps.length - this.#shown;
      await this.#board.play(this.#steps[this.#shown++], behind > 1 ? 40 : 90);
    }
    this.#sowing = false;
  }
}

/** The boards of the games in progress. */
export class LiveBoards {
  element = h("section", { class: "live", "aria-label": "Games in progress" });
  /** @type {LiveBoard[]} */
  #boards = [];
  #most;
  #rulebook;

  /**
   * @param {number} most
   * @param {Rulebook} rulebook
   * @param {AbortSignal} signal
   */
  constructor(most, rulebook, signal) {
    this.#rulebook = rulebook;
    this.#most = most;
    const timer = setInterval(() => this.#boards.forEach((board) => board.tick()), 100);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {LiveGame[]} games */
  update(games) {
    const shown = games.slice(0, this.#most);
    this.#boards.splice(shown.length).forEach((board) => board.element.remove());
    shown.forEach((game, i) => {
      if (!this.#boards[i]) {
        this.#boards[i] = new LiveBoard();
        this.element.append(this.#boards[i].element);
      }
      this.#boards[i].update(game, this.#rulebook);
    });
    this.element.style.setProperty("--columns", `${Math.ceil(Math.sqrt(shown.length))}`);
  }
}
