import { Board } from "../board/board.js";
import { onKeys } from "../common/keys.js";
import { sleep } from "../common/sleep.js";
import { entryLink, href } from "../common/links.js";
import { forSouth, scoreChart, timeChart } from "./move-charts.js";
import { MoveTree, pathTo } from "./move-tree.js";
import { iconButton, Scoresheet, stepButtons, stepKeys } from "./scoresheet.js";
import { seat } from "../board/seat.js";
import { evaluation } from "./scores.js";
import { finalPosition, formatFen, sum } from "../board/sowing.js";
import { card, element, html, nothing, render } from "../common/view.js";
import { duration, gathering, narrate } from "../common/words.js";

/** One stored game, move by move. */
export class Replay {
  element = element(html`<div class="game"></div>`);
  #board = new Board();
  #scoresheet = new Scoresheet();
  /** @type {object | null} stands for the loop that is playing the moves */
  #playing = null;
  #ply = 0;
  #game;
  #tree;
  #nodes;
  #charts;
  #verdict;

  /**
   * @param {StoredGame} game
   * @param {Rulebook} rulebook
   * @param {HTMLElement} verdict what stands above the moves
   * @param {AbortSignal} signal
   */
  constructor(game, rulebook, verdict, signal) {
    this.#game = game;
    this.#verdict = verdict;
    this.#tree = new MoveTree(game, rulebook);
    this.#nodes = pathTo(this.#tree.end);
    const names = [game.south, game.north];
    /** @param {number} ply */
    const pick = (ply) => this.#seekByHand(ply);
    const seeds = sum(this.#tree.root.position.seeds);
    this.#charts = [scoreChart(names, seeds, pick, signal), timeChart(names, pick, signal)];
    this.#plot(0, (i) => forSouth(game.scores[i], this.#nodes[i].position));
    this.#plot(1, (i) => game.millis[i]);
    onKeys({ ...stepKeys(() => this.#sheet), " ": () => this.#togglePlaying() }, signal);
    signal.addEventListener("abort", () => (this.#playing = null));
    this.#draw();
  }

  get ply() {
    return this.#ply;
  }

  /** @param {number} ply */
  async seek(ply) {
    const forward = ply === this.#ply + 1;
    this.#ply = ply;
    this.#charts.forEach((chart) => chart.mark(ply));
    this.#draw();
    const { step } = this.#nodes[ply];
    if (forward && step) await this.#board.play(step, undefined, this.#onBoard);
    else this.#board.show(this.#onBoard, step);
  }

  get #onBoard() {
    const node = this.#nodes[this.#ply];
    return finalPosition(node.position, node === this.#tree.end ? this.#game : null);
  }

  /** @returns {import("./scoresheet.js").Sheet} */
  get #sheet() {
    return {
      tree: this.#tree,
      shown: this.#nodes[this.#ply],
      onSeek: ({ ply }) => this.#seekByHand(ply),
      noteOf: ({ ply }) =>
        ply <= this.#game.openingPlies ? { kind: "opening", title: "Given by the opening" } : null,
    };
  }

  /** @param {number} ply */
  #seekByHand(ply) {
    this.#playing = null;
    this.#seekAndLink(ply);
  }

  /** @param {number} ply */
  #seekAndLink(ply) {
    history.replaceState(null, "", href("game", { id: this.#game.id, ply }));
    return this.seek(ply);
  }

  async #togglePlaying() {
    if (this.#playing) return this.#pause();
    const loop = {};
    this.#playing = loop;
    if (this.#ply === this.#tree.end.ply) await this.#seekAndLink(0);
    while (this.#playing === loop && this.#ply < this.#tree.end.ply) {
      await this.#seekAndLink(this.#ply + 1);
      await sleep(500);
    }
    if (this.#playing === loop) this.#pause();
  }

  #pause() {
    this.#playing = null;
    this.#draw();
  }

  /**
   * @param {number} chart
   * @param {(index: number) => number | null} valueOf
   */
  #plot(chart, valueOf) {
    const searched = this.#nodes.slice(0, -1);
    const lines = [0, 1].map((side) =>
      searched.map(({ position }, i) => (position.mover === side ? valueOf(i) : null)),
    );
    this.#charts[chart].draw(
      searched.map((_, i) => i + 1),
      lines,
    );
  }

  /** @param {number} side */
  #seat(side) {
    const game = this.#game;
    const node = this.#nodes[this.#ply];
    const hasTheMove = side === node.position.mover;
    const index = this.#ply - (hasTheMove ? 2 : 1);
    const [score, ms] = [game.scores[index] ?? null, game.millis[index] ?? null];
    const said = score !== null && evaluation(score, this.#nodes[index].position);
    return seat(side, {
      name: entryLink(side ? game.north : game.south),
      toMove: hasTheMove && node !== this.#tree.end,
      detail: [said, ms !== null && duration(ms)].filter(Boolean).join(" · "),
    });
  }

  #draw() {
    const { scores, millis } = this.#game;
    const sheet = this.#sheet;
    const { step, position } = sheet.shown;
    const [first, back, forward, last] = stepButtons(sheet);
    const icon = this.#playing ? "pause" : "play";
    const play = iconButton(icon, "Play or pause (Space)", () => this.#togglePlaying());
    const story = `${step ? narrate(step) : "The starting position."} ${gathering(position, this.#onBoard)}`;
    const charts = [
      scores.some((score) => score !== null) && card("Score, from South's side", this.#charts[0].element),
      millis.some((ms) => ms !== null) && card("Time for each move", this.#charts[1].element),
    ].filter((chart) => chart !== false);
    const moves = html`${this.#scoresheet.draw(sheet)}<code class="fen">${formatFen(position)}</code>`;
    render(
      html`
        <section class="table" aria-label="Replay">
          ${this.#seat(1)}${this.#board.element}${this.#seat(0)}
          <div class="controls">${first}${back}${play}${forward}${last}</div>
          <p class="story" role="status">${story.trim()}</p>
        </section>
        <div class="aside">${this.#verdict}${card("Moves", moves)}</div>
        ${charts.length > 0 ? html`<div class="pair wide">${charts}</div>` : nothing}`,
      this.element,
    );
  }
}
