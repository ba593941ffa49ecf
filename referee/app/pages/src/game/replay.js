import { Board } from "../board/board.js";
import { card, h, patch } from "../common/dom.js";
import { onKeys } from "../common/keys.js";
import { sleep } from "../common/sleep.js";
import { entryLink, href } from "../common/links.js";
import { forSouth, scoreChart, timeChart } from "./move-charts.js";
import { iconButton, Scoresheet } from "./scoresheet.js";
import { Seat } from "../board/seat.js";
import { evaluation } from "./scores.js";
import { finalPosition, formatFen, parseFen, steps, sum } from "../board/sowing.js";
import { duration, gathering, narrate } from "../common/words.js";

/** One stored game, move by move. */
export class Replay {
  #board = new Board();
  #seats = [new Seat(0), new Seat(1)];
  #sheet = new Scoresheet((ply) => this.#seekByHand(ply));
  #story = h("p", { class: "story", role: "status" });
  #fen = h("code", { class: "fen" });
  #playButton = iconButton("play", "Play or pause (Space)", () => this.#togglePlaying());
  /** @type {object | null} stands for the loop that is playing the moves */
  #playing = null;
  #ply = 0;
  #game;
  #steps;
  #charts;

  /**
   * @param {StoredGame} game
   * @param {Rulebook} rulebook
   * @param {HTMLElement} verdict what stands above the moves
   * @param {AbortSignal} signal
   */
  constructor(game, rulebook, verdict, signal) {
    this.#game = game;
    this.#steps = steps(game, rulebook);
    const names = [game.south, game.north];
    /** @param {number} ply */
    const pick = (ply) => this.#seekByHand(ply);
    const seeds = sum(parseFen(game.fen).seeds);
    this.#charts = [scoreChart(names, seeds, pick, signal), timeChart(names, pick, signal)];
    this.#plot(0, (i) => forSouth(game.scores[i], this.#steps[i].before));
    this.#plot(1, (i) => game.millis[i]);
    names.forEach((name, side) => patch(this.#seats[side].name, entryLink(name)));
    this.#sheet.write(this.#steps, (i) =>
      i < game.openingPlies ? { kind: "opening", title: "Given by the opening" } : null,
    );
    onKeys({ ...this.#sheet.keys, " ": () => this.#togglePlaying() }, signal);
    signal.addEventListener("abort", () => this.#pause());
    this.element = this.#layOut(verdict);
  }

  get ply() {
    return this.#ply;
  }

  /** @param {number} ply */
  async seek(ply) {
    const forward = ply === this.#ply + 1;
    this.#ply = ply;
    const step = this.#steps[ply - 1];
    const position = step?.after ?? parseFen(this.#game.fen);
    const shown = finalPosition(position, ply === this.#steps.length ? this.#game : null);
    this.#sheet.select(ply);
    this.#charts.forEach((chart) => chart.mark(ply));
    this.#story.textContent =
      `${step ? narrate(step) : "The starting position."} ${gathering(position, shown)}`.trim();
    this.#fen.textContent = formatFen(position);
    this.#seats.forEach((seat, side) => {
      seat.toMove = side === position.mover && ply < this.#steps.length;
      seat.detail.textContent = this.#thought(side === position.mover ? ply - 2 : ply - 1);
    });
    if (forward) await this.#board.play(step, undefined, shown);
    else this.#board.show(shown, step);
  }

  /** @param {number} ply */
  #seekByHand(ply) {
    this.#pause();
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
    this.#playButton.dataset.icon = "pause";
    if (this.#ply === this.#steps.length) await this.#seekAndLink(0);
    while (this.#playing === loop && this.#ply < this.#steps.length) {
      await this.#seekAndLink(this.#ply + 1);
      await sleep(500);
    }
    if (this.#playing === loop) this.#pause();
  }

  #pause() {
    this.#playing = null;
    this.#playButton.dataset.icon = "play";
  }

  /** @param {number} index a move's */
  #thought(index) {
    const [score, ms] = [this.#game.scores[index] ?? null, this.#game.millis[index] ?? null];
    const said = score !== null && evaluation(score, this.#steps[index].before);
    return [said, ms !== null && duration(ms)].filter(Boolean).join(" · ");
  }

  /**
   * @param {number} chart
   * @param {(index: number) => number | null} valueOf
   */
  #plot(chart, valueOf) {
    const lines = [0, 1].map((side) =>
      this.#steps.map(({ before }, i) => (before.mover === side ? valueOf(i) : null)),
    );
    this.#charts[chart].draw(
      this.#steps.map((_, i) => i + 1),
      lines,
    );
  }

  /** @param {HTMLElement} verdict */
  #layOut(verdict) {
    const game = this.#game;
    const [first, back, forward, last] = this.#sheet.buttons;
    const table = h(
      "section",
      { class: "table", "aria-label": "Replay" },
      this.#seats[1].element,
      this.#board.element,
      this.#seats[0].element,
      h("div", { class: "controls" }, first, back, this.#playButton, forward, last),
      this.#story,
    );
    const charts = h(
      "div",
      { class: "pair wide" },
      game.scores.some((score) => score !== null) &&
        card("Score, from South's side", this.#charts[0].element),
      game.millis.some((ms) => ms !== null) && card("Time for each move", this.#charts[1].element),
    );
    return h(
      "div",
      { class: "game" },
      table,
      h("div", { class: "aside" }, verdict, card("Moves", this.#sheet.list, this.#fen)),
      charts,
    );
  }
}
