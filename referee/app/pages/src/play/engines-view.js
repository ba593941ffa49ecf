// The card with the engine's best lines in the position that is shown, and the winning chances along the line.
import { SIDES } from "../board/sowing.js";
import { html, nothing } from "../common/view.js";
import { signed } from "../common/words.js";
import { chancesChart } from "../game/move-charts.js";
import { pathTo } from "../game/move-tree.js";
import { distance, margin } from "../game/scores.js";
import { control } from "./play-controls.js";
import { state } from "./play-state.js";
import { prospect } from "./play-words.js";
import { pick, showFromBelow } from "./turns.js";
/** @import { Position } from "../board/sowing.js" */
/** @import { MoveNode } from "../game/move-tree.js" */

const LONGEST_LINE = 16;

/** @type {Record<string, number>} */
const SOUTHS_POINTS = { south: 1, draw: 0.5, north: 0 };

const PHASES = {
  due: "Waiting for the engine…",
  waiting: "Waiting for the engine…",
  thinking: "Thinking…",
  done: "Finished.",
  failed: "The engine failed.",
};

const chart = chancesChart(
  (ply) => showFromBelow(pathTo(state.game.last)[ply]),
  new AbortController().signal,
);

export function enginesView() {
  const { game } = state;
  const line = pathTo(game.last);
  const chances = line.map(southsChances);
  chart.draw([...line.keys()], [chances]);
  chart.mark(game.shown.ply);
  const hasCurve = chances.filter((each) => each !== null).length > 1;
  return html`
    <section class="card" id="engines-view">
      <div class="with-button"><h2>The engine's view</h2>${control("lines")}</div>
      <div class="line">${linesOfShown()}</div>
      <div ?hidden=${!hasCurve}>${chart.element}</div>
    </section>`;
}

/** @param {MoveNode} node */
function southsChances(node) {
  const { judged, analysis, search } = state.game.notesOn(node);
  if (judged?.outcome) return SOUTHS_POINTS[judged.outcome.winner];
  const own = (analysis ?? search)?.chances ?? null;
  return own === null || node.position.mover === 0 ? own : 1 - own;
}

function linesOfShown() {
  if (state.game.isOverAt(state.game.shown)) return html`<p class="note">The game is over.</p>`;
  return state.showsLines ? bestLines() : latestLine();
}

function bestLines() {
  const { game } = state;
  const { shown } = game;
  const { live, failed } = game.notesOn(shown);
  const { lines = [], phase = "due" } = live ?? {};
  const mayMove = !game.isEnginesTurn(shown);
  const items = lines.map(
    (line) => html`<li><button type="button" title=${line.move && mayMove ? `Play ${line.move}` : nothing}
      @click=${(/** @type {MouseEvent} */ { detail }) => detail < 2 && line.move && pick(line.move)}
      >${lineView(line, shown)}</button></li>`,
  );
  return html`
    <ol class="choices best-lines" aria-label="The best lines">${items}</ol>
    <div class="with-button">
      <p class="note" id="lines-phase">${PHASES[failed ? "failed" : phase]}</p>
      ${control("longer")}
    </div>`;
}

/** The line of the engine's last move or hint, or of the analysis. */
function latestLine() {
  const { game } = state;
  const { shown } = game;
  /** @param {MoveNode} node */
  const searchAt = (node) => game.notesOn(node).search ?? game.notesOn(node).analysis;
  const at = searchAt(shown) ? shown : (shown.parent ?? shown);
  const search = searchAt(at);
  // The search before a move still holds after it, if that move was its choice.
  if (!search || (at !== shown && search.move !== shown.letter)) {
    return html`<p class="note">Its line appears here once it has thought.</p>`;
  }
  return lineView(search, at);
}

/**
 * @param {SearchResult} search
 * @param {MoveNode} at the position that it is about
 */
function lineView(search, at) {
  const { shown } = state.game;
  const moves = [...search.pv.slice(0, LONGEST_LINE)].map(
    (move, i) => html`<span class=${i < shown.ply - at.ply ? "past" : ""}>${move}</span>`,
  );
  const [headline, ...details] = standing(search, at.position);
  const facts = [...details, search.depth > 0 && `depth ${search.depth}`].filter(Boolean);
  return html`
    <span class="standing"><strong>${headline}</strong> <span class="note">${facts.join(" · ")}</span></span>
    <span class="pv">${moves}</span>`;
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
