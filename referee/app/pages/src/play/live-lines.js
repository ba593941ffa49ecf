// The engine's best lines in the position that is shown, as it thinks. They are noted on the node that they are about.
import { stream } from "../common/api.js";
import { redraw } from "../common/screen.js";
import { changed, reveal, state, whileWanted } from "./play-state.js";
import { fail } from "./searches.js";
/** @import { MoveNode } from "../game/move-tree.js" */
/** @import { OpenGame } from "./open-game.js" */

/**
 * @typedef {object} LiveLines
 * @property {SearchResult[]} lines the best first
 * @property {"due" | "thinking" | "waiting" | "done" | "failed"} phase it waits while the engine is busy elsewhere
 * @property {number} moveTimeMs
 */

const USUAL_MS = 20_000;
const LONGER_MS = 120_000;

export function toggleLines() {
  state.showsLines = !state.showsLines;
  if (state.showsLines) reveal("#engines-view");
  else changed();
}

/** @param {OpenGame} game */
export function canThinkLonger(game) {
  const phase = game.notesOn(game.shown).live?.phase;
  return state.showsLines && (phase === "done" || phase === "failed");
}

/** @param {OpenGame} game */
export function thinkLonger(game) {
  Object.assign(liveLines(game, game.shown), { phase: "due", moveTimeMs: LONGER_MS });
  changed();
}

/** Sets the engine to think about the position that is shown, if that is wanted and has not been done. */
export function followShown() {
  const { game } = state;
  const { shown } = game;
  if (isWanted(game, shown) && liveLines(game, shown).phase === "due") analyse(game, shown);
}

/**
 * @param {OpenGame} game
 * @param {MoveNode} node
 */
function liveLines(game, node) {
  return (game.notesOn(node).live ??= { lines: [], phase: "due", moveTimeMs: USUAL_MS });
}

/**
 * @param {OpenGame} game
 * @param {MoveNode} node
 */
function isWanted(game, node) {
  const { judged, asked, failed } = game.notesOn(node);
  const isSeen = state.showsLines && !document.hidden && node === state.game.shown;
  const isEngineFree = !asked && !failed && !state.analysing;
  return isSeen && isEngineFree && Boolean(judged) && !game.isOverAt(node);
}

/**
 * @param {OpenGame} game
 * @param {MoveNode} node
 */
async function analyse(game, node) {
  const live = liveLines(game, node);
  /** @param {{ lines: SearchResult[], waiting: boolean }} progress */
  const note = ({ lines, waiting }) => {
    // A search that begins again has to catch up with what is shown.
    if (depthOf(lines) >= depthOf(live.lines)) live.lines = lines;
    // Each request waits for a moment before its first line.
    live.phase = waiting && lines.length > 0 ? "waiting" : "thinking";
    if (lines.length > 0 && state.failure?.node === node) state.failure = null;
    redraw();
  };
  const again = () => {
    live.phase = "due";
    Object.assign(state, { showsLines: true, failure: null });
    game.show(node);
    changed();
  };
  live.phase = "thinking";
  try {
    const request = { ...game.requestAt(node), moveTimeMs: live.moveTimeMs };
    const answer = await whileWanted(
      () => isWanted(game, node),
      (signal) => stream("analysis", request, signal, note),
    );
    if (answer) live.lines = answer.lines;
    if (answer && state.failure?.node === node) state.failure = null;
    live.phase = answer ? "done" : "due";
  } catch (error) {
    live.phase = "failed";
    fail(node, error, again);
  }
  changed();
}

/** @param {SearchResult[]} lines */
function depthOf(lines) {
  return Math.max(-1, ...lines.map(({ depth }) => depth));
}
