import { Board } from "../board/board.js";
import { seat } from "../board/seat.js";
import { parseFen, steps } from "../board/sowing.js";
import { entryLink } from "../common/links.js";
import { redraw } from "../common/screen.js";
import { guard, html, nothing } from "../common/view.js";
import { clock } from "../common/words.js";

/** A board that is further behind the game than this jumps, where it would have sown. */
const MOST_MOVES_BEHIND = 2;
const TICK_MS = 100;

/** A board that sows the moves of a game in progress as they come. */
class FollowingBoard {
  #board = new Board();
  element = this.#board.element;
  mover = 0;
  turnBegan = 0;
  /** @type {LiveGame | undefined} */
  #game;
  /** @type {import("../board/sowing.js").Step[]} */
  #steps = [];
  #shown = 0;
  #sowing = false;

  /**
   * @param {LiveGame} game
   * @param {Rulebook} rulebook
   */
  follow(game, rulebook) {
    const before = this.#game;
    if (game === before) return;
    this.#game = game;
    this.turnBegan = performance.now() - game.thinkingMs;
    if (game.id === before?.id && game.moves === before.moves) return;
    const isNew = game.id !== before?.id || game.moves.length < this.#shown;
    const leap = game.moves.length - (before?.moves.length ?? 0);
    this.#steps = steps(game, rulebook);
    const last = this.#steps.at(-1);
    const position = last?.after ?? parseFen(game.fen);
    this.mover = position.mover;
    if (isNew || leap > 1 || this.#steps.length - this.#shown > MOST_MOVES_BEHIND) {
      this.#shown = this.#steps.length;
      this.#board.show(position, last);
    } else this.#catchUp();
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

/**
 * The boards of the games in progress, with their clocks.
 * @param {Site} site
 * @param {LiveGame[]} games
 * @param {string} layout the CSS variables that size them
 */
export function liveBoards(site, games, layout) {
  const shown = site.tournament.running && games.length > 0;
  site.keep("clocks", `${shown}`, (signal) => {
    if (!shown) return;
    const timer = setInterval(redraw, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  });
  if (!shown) return nothing;
  const tables = games.map((game, i) => liveTable(site, game, i));
  return html`<section class="live" aria-label="Games in progress" .style=${layout}>${tables}</section>`;
}

/**
 * @param {Site} site
 * @param {LiveGame} game
 * @param {number} index
 */
function liveTable(site, game, index) {
  const { tournament } = site;
  const board = site.keep(`board ${index}`, "", () => new FollowingBoard());
  board.follow(game, tournament.rulebook);
  const thinking = performance.now() - board.turnBegan;
  const [south, north] = [game.south, game.north].map((name, side) => {
    const left = game.clocks[side];
    const toMove = !game.over && side === board.mover;
    // Without a clock there is nothing to count down, so the time on this move counts up.
    const detail = left === null ? (toMove ? clock(thinking) : "") : clock(toMove ? left - thinking : left);
    const link = html`${guard([name, tournament], () => entryLink(name))}`;
    return seat(side, { name: link, toMove, detail });
  });
  const progress = game.over ? "finished" : `move ${Math.floor(game.moves.length / 2) + 1}`;
  return html`
    <article class="table">
      ${north} ${board.element} ${south}
      <p class="caption">${game.stageName} · ${progress}</p>
    </article>`;
}
