import { card, h, onChoice, patch } from "../common/dom.js";
import { chancesChart } from "../game/move-charts.js";
import { nameLabel } from "../common/names.js";
import { criticism, prospect, SEVERITIES } from "./play-words.js";
import { turnNumber } from "../game/scoresheet.js";
import { distance, margin } from "../game/scores.js";
import { SIDES } from "../board/sowing.js";
import { signed } from "../common/words.js";
/** @import { GameState } from "./game-state.js" */
/** @import { Position } from "../board/sowing.js" */

const MOVE_TIME_MS = 200;
const LONGEST_LINE = 16;
const MOST_RANKED = 5;

/** @type {Record<string, number>} */
const SOUTHS_POINTS = { south: 1, draw: 0.5, north: 0 };

/** What the engine thinks of a game: its worst moves, the winning chances, and the best line. */
export class Analysis {
  #summary = h("div", { class: "summary" });
  #progress = h("p", { class: "note", id: "analysed" });
  #line = h("div", { class: "line" });
  #chart;
  #state;
  /** @type {object | null} identifies the analysis loop that is running */
  #running = null;

  /**
   * @param {GameState} state
   * @param {(ply: number) => void} onPick
   */
  constructor(state, onPick) {
    this.#state = state;
    this.#chart = chancesChart(onPick, new AbortController().signal);
    onChoice(this.#summary, onPick);
    this.review = card("Worst moves", this.#summary, this.#progress);
    this.view = card("The engine's view", this.#line, this.#chart.element);
  }

  get running() {
    return this.#running !== null;
  }

  /** The plies whose positions are still to be searched. */
  get pending() {
    const { steps, game, analysis } = this.#state;
    const positions = steps.length + (game.outcome && !game.forfeit ? 0 : 1);
    return Array.from({ length: positions }, (_, ply) => ply).filter((ply) => !analysis[ply]);
  }

  /**
   * Goes through the game's positions, until it has seen all or is stopped.
   * @param {() => void} onProgress
   */
  async run(onProgress) {
    const loop = {};
    this.#running = loop;
    try {
      while (this.#running === loop && this.pending.length > 0) {
        onProgress();
        await this.#state.analyse(this.pending[0], MOVE_TIME_MS);
      }
    } finally {
      if (this.#running === loop) this.stop();
      onProgress();
    }
  }

  stop() {
    this.#running = null;
  }

  /** @param {number} ply a move's number, from 1 */
  noteOn(ply) {
    const move = this.#state.badMoveAt(ply);
    return move
      ? { kind: move.severity, sign: SEVERITIES[move.severity].sign, title: criticism(move) }
      : null;
  }

  /**
   * @param {number} ply
   * @param {string[]} names
   */
  draw(ply, names) {
    this.#drawReview(ply, names);
    this.#drawChart(ply);
    this.#drawLine(ply);
  }

  /**
   * @param {number} ply
   * @param {string[]} names
   */
  #drawReview(ply, names) {
    const { analysis, badMoves, steps } = this.#state;
    const searched = analysis.filter((search) => search !== null);
    const left = this.pending.length;
    this.review.hidden = !this.running && searched.length === 0;
    this.#progress.textContent = left
      ? `Analysed ${searched.length} of ${searched.length + left} positions${this.running ? "…" : "."}`
      : "The whole game is analysed.";
    /** @param {BadMove} move */
    const moverOf = (move) => steps[move.ply - 1].before.mover;
    // A weak level's own blunders would crowd out the person's.
    const ranked = badMoves.filter((move) => this.#judges(moverOf(move))).slice(0, MOST_RANKED);
    const items = ranked.map((move) =>
      rankedMove(move, `${turnNumber(steps, move.ply)}${moverOf(move) ? "…" : "."}`, move.ply === ply),
    );
    const blind = searched.length > 0 && searched.every(({ chances }) => chances === null);
    const none = blind ? "This engine gives no scores, so it cannot judge moves." : "None found.";
    const sides = [0, 1].map((side) => badMoves.filter((move) => moverOf(move) === side));
    patch(
      this.#summary,
      items.length > 0
        ? h("ol", { class: "choices worst" }, items)
        : h("p", {}, left && !blind ? "None so far." : none),
      !blind && tally(sides, names),
    );
  }

  /** @param {number} side */
  #judges(side) {
    return this.#state.names !== null || this.#state.plays(side);
  }

  /** @param {number} ply */
  #drawChart(ply) {
    const state = this.#state;
    const { outcome, forfeit } = state.game;
    const plies = Array.from({ length: state.steps.length + 1 }, (_, i) => i);
    const chances = plies.map((i) => {
      if (i === state.steps.length && outcome && !forfeit) return SOUTHS_POINTS[outcome.winner];
      const own = (state.analysis[i] ?? state.searches[i])?.chances ?? null;
      return own === null || state.positionAt(i).mover === 0 ? own : 1 - own;
    });
    this.#chart.element.hidden = chances.filter((each) => each !== null).length < 2;
    this.#chart.draw(plies, [chances]);
    this.#chart.mark(ply);
  }

  /** @param {number} ply */
  #drawLine(ply) {
    const state = this.#state;
    const { outcome, forfeit, moves } = state.game;
    /** @param {string} text */
    const note = (text) => patch(this.#line, h("p", { class: "note" }, text));
    if (outcome && !forfeit && ply === moves.length) return note("The game is over.");
    /** @param {number} at */
    const searchAt = (at) => state.searches[at] ?? state.analysis[at];
    const at = searchAt(ply) ? ply : ply - 1;
    const search = searchAt(at);
    // The search before a move still holds after it, if that move was its choice.
    if (!search || (at < ply && search.move !== moves[at])) {
      return note("Its line appears here once it has thought.");
    }
    const line = [...search.pv.slice(0, LONGEST_LINE)].map((move, i) =>
      h("span", { class: i < ply - at && "past" }, move),
    );
    const [headline, ...details] = standing(search, state.positionAt(at));
    const facts = [...details, search.depth > 0 && `depth ${search.depth}`].filter(Boolean);
    patch(
      this.#line,
      h("p", {}, h("strong", {}, headline), " ", h("span", { class: "note" }, facts.join(" · "))),
      h("p", { class: "pv" }, line),
    );
  }
}

/**
 * Returns a proved result, or else who is ahead and then their winning chances.
 * @param {SearchResult} search
 * @param {Position} position
 */
function standing({ score, chances, result }, position) {
  const { mover } = position;
  if (result === "draw") return ["A draw"];
  if (result) return [`${SIDES[result === "win" ? mover : 1 - mover]} wins${distance(score)}`];
  if (chances === null) return [];
  const seeds = score === null ? null : margin(score, position);
  const ahead = seeds ? seeds > 0 : chances >= 0.5;
  const side = SIDES[ahead ? mover : 1 - mover];
  return [
    seeds === null ? side : `${side} ${signed(Math.abs(seeds), 2)}`,
    `${prospect({ chances: ahead ? chances : 1 - chances, result })} chances`,
  ];
}

/**
 * @param {BadMove} move
 * @param {string} number
 * @param {boolean} shown whether the board shows it
 */
function rankedMove(move, number, shown) {
  const button = h(
    "button",
    {
      type: "button",
      value: move.ply,
      "aria-label": `${number} ${move.move}. ${criticism(move)}`,
      "aria-current": shown && "step",
    },
    h("b", { class: move.severity }, `${number} ${move.move}${SEVERITIES[move.severity].sign}`),
    " ",
    h("span", { class: "note" }, `${prospect(move.before)} → ${prospect(move.after)}`),
    " ",
    h("span", { class: "note" }, "Best: ", h("b", {}, move.better)),
  );
  return h("li", {}, button);
}

/**
 * Returns the table of how many bad moves each side made.
 * @param {BadMove[][]} sides
 * @param {string[]} names
 */
function tally(sides, names) {
  const rows = Object.entries(SEVERITIES).map(([severity, { plural, sign }]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row", class: severity }, `${plural} ${sign}`),
      sides.map((moves) => h("td", {}, moves.filter((move) => move.severity === severity).length)),
    ),
  );
  const players = names.map((name) => h("th", { scope: "col", title: name }, nameLabel(name)));
  return h("table", { class: "tally" }, h("thead", {}, h("tr", {}, h("td"), players)), h("tbody", {}, rows));
}
