import { card, h, patch } from "./dom.js";
import { forSouth, scoreChart } from "./move-charts.js";
import { LETTERS, SIDES } from "./sowing.js";
import { evaluation, number } from "./words.js";
/** @import { GameState } from "./game-state.js" */

const MOVE_TIME_MS = 200;
const MISTAKE_SEEDS = 1.5;
const BLUNDER_SEEDS = 3;
const LONGEST_LINE = 16;

/** What the engine thinks of a game: its line, its scores, and the moves that it finds bad. */
export class Analysis {
  #line = h("div", { class: "line" });
  #button = h("button", { type: "button", class: "button", id: "analyse" }, "Analyse the game");
  #chart;
  #state;
  /** @type {object | null} identifies the analysis loop that is running */
  #running = null;
  /** @type {WeakSet<SearchResult>} Only full-strength searches may mark a move as a mistake. */
  #analysed = new WeakSet();

  /**
   * @param {GameState} state
   * @param {(ply: number) => void} onPick
   * @param {() => void} onToggle
   */
  constructor(state, onPick, onToggle) {
    this.#state = state;
    this.#chart = scoreChart(["Seeds, for South"], onPick, new AbortController().signal);
    this.#button.addEventListener("click", onToggle);
    this.element = card("The engine's view", this.#line, this.#chart.element, this.#button);
  }

  /**
   * Goes through the game's positions, or stops doing so.
   * @param {() => void} onProgress
   */
  async toggle(onProgress) {
    const loop = this.#running ? null : {};
    this.#running = loop;
    const state = this.#state;
    const positions = state.steps.length + (state.game.outcome ? 0 : 1);
    try {
      for (let ply = 0; loop && this.#running === loop && ply < positions; ply++) {
        if (this.#analysedAt(ply)) continue;
        this.#button.textContent = `Stop (${ply} of ${positions})`;
        const result = await state.think(ply, { moveTimeMs: MOVE_TIME_MS });
        if (!result) break;
        this.#analysed.add(result);
        onProgress();
      }
    } finally {
      if (this.#running === loop) this.#running = null;
      if (!this.#running) this.#button.textContent = "Analyse the game";
    }
  }

  /** @param {number} index a move's */
  noteOn(index) {
    const { before, pit } = this.#state.steps[index];
    const [best, next] = [this.#analysedAt(index), this.#analysedAt(index + 1)];
    const [bestScore, playedScore] = [forSouth(best?.score, 0), forSouth(next?.score, 1)];
    if (!best || best.move === LETTERS[pit] || bestScore === null || playedScore === null) return null;
    const cost = bestScore - playedScore;
    if (cost < MISTAKE_SEEDS) return null;
    const title = `It cost ${SIDES[before.mover]} about ${number(cost)} seeds: ${best.move} was better.`;
    return { kind: "mistake", sign: cost < BLUNDER_SEEDS ? "?" : "??", title };
  }

  /** @param {number} ply */
  draw(ply) {
    const state = this.#state;
    const plies = Array.from({ length: state.steps.length + 1 }, (_, i) => i);
    const scores = plies.map((i) => forSouth(state.searchResults[i]?.score, state.positionAt(i).mover));
    this.#chart.element.hidden = scores.filter((score) => score !== null).length < 2;
    this.#chart.draw(plies, [scores]);
    this.#chart.mark(ply);
    const at = state.searchResults[ply] ? ply : ply - 1;
    const result = state.searchResults[at];
    if (!result)
      return patch(this.#line, h("p", { class: "note" }, "Its line appears here once it has thought."));
    const side = SIDES[state.positionAt(at).mover];
    const score = result.score !== null && h("strong", {}, `${side} ${evaluation(result.score)}`);
    const line = [...result.pv.slice(0, LONGEST_LINE)].map((move, i) =>
      h("span", { class: i < ply - at && "past" }, move),
    );
    patch(
      this.#line,
      h("p", {}, score, result.depth > 0 && h("span", { class: "note" }, ` at depth ${result.depth}`)),
      h("p", { class: "pv" }, line),
    );
  }

  /** @param {number} ply */
  #analysedAt(ply) {
    const result = this.#state.searchResults[ply];
    return result && this.#analysed.has(result) ? result : undefined;
  }
}
