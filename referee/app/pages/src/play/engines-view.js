// The card with the engine's best line in the position that is shown, and the winning chances along the line.
import { SIDES } from "../board/sowing.js";
import { card, html } from "../common/view.js";
import { signed } from "../common/words.js";
import { chancesChart } from "../game/move-charts.js";
import { pathTo } from "../game/move-tree.js";
import { distance, margin } from "../game/scores.js";
import { state } from "./play-state.js";
import { prospect } from "./play-words.js";
import { showFromBelow } from "./turns.js";
/** @import { Position } from "../board/sowing.js" */
/** @import { MoveNode } from "../game/move-tree.js" */

const LONGEST_LINE = 16;

/** @type {Record<string, number>} */
const SOUTHS_POINTS = { south: 1, draw: 0.5, north: 0 };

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
  return card(
    "The engine's view",
    html`<div class="line">${bestLine()}</div><div ?hidden=${!hasCurve}>${chart.element}</div>`,
  );
}

/** @param {MoveNode} node */
function southsChances(node) {
  const { judged, analysis, search } = state.game.notesOn(node);
  if (judged?.outcome) return SOUTHS_POINTS[judged.outcome.winner];
  const own = (analysis ?? search)?.chances ?? null;
  return own === null || node.position.mover === 0 ? own : 1 - own;
}

function bestLine() {
  const { game } = state;
  const { shown } = game;
  if (game.isOverAt(shown)) return html`<p class="note">The game is over.</p>`;
  /** @param {MoveNode} node */
  const searchAt = (node) => game.notesOn(node).search ?? game.notesOn(node).analysis;
  const at = searchAt(shown) ? shown : (shown.parent ?? shown);
  const search = searchAt(at);
  // The search before a move still holds after it, if that move was its choice.
  if (!search || (at !== shown && search.move !== shown.letter)) {
    return html`<p class="note">Its line appears here once it has thought.</p>`;
  }
  const moves = [...search.pv.slice(0, LONGEST_LINE)].map(
    (move, i) => html`<span class=${i < shown.ply - at.ply ? "past" : ""}>${move}</span>`,
  );
  const [headline, ...details] = standing(search, at.position);
  const facts = [...details, search.depth > 0 && `depth ${search.depth}`].filter(Boolean);
  return html`
    <p><strong>${headline}</strong> <span class="note">${facts.join(" · ")}</span></p>
    <p class="pv">${moves}</p>`;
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
