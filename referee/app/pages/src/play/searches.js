// What the server is asked about the open game's positions. Each answer is noted on the node that it is about.
import { api } from "../common/api.js";
import { pathTo } from "../game/move-tree.js";
import { attempt, changed, reveal, state, whileWanted } from "./play-state.js";
/** @import { MoveNode } from "../game/move-tree.js" */
/** @import { OpenGame } from "./open-game.js" */

const HINT = { moveTimeMs: 1000, analyse: true };
const ANALYSIS = { moveTimeMs: 200, analyse: true };

/**
 * @param {OpenGame} game
 * @param {MoveNode} node
 */
export async function judge(game, node) {
  const notes = game.notesOn(node);
  notes.judged ??= await api("judge", game.requestAt(node));
}

/**
 * Asks the engine about a position. Its failure is shown until it has answered there, or the game goes on.
 * @param {MoveNode} node
 * @param {{ level?: number, moveTimeMs?: number, analyse?: boolean }} settings without a level, it plays its best
 * @param {() => unknown} again what the person can do about a failure
 * @param {() => boolean} isWanted
 * @returns {Promise<SearchResult | null>} null if it failed, or is no longer wanted
 */
export async function think(node, settings, again, isWanted) {
  const { game } = state;
  try {
    const request = { ...game.requestAt(node), ...settings };
    const search = await whileWanted(isWanted, (signal) => api("think", request, signal));
    if (!search) return null;
    if (state.failure?.node === node) state.failure = null;
    return (game.notesOn(node).search = search);
  } catch (error) {
    fail(node, error, again);
    return null;
  }
}

/**
 * Says that no move has come of a search, and offers another.
 * @param {MoveNode} node
 * @param {unknown} error
 * @param {() => unknown} again
 */
export function fail(node, error, again) {
  const { message, answer } = /** @type {Error & { answer?: object }} */ (error);
  if (!state.game.tree.has(node)) return;
  state.failure = { problem: message, ...answer, node, again };
  reveal("#retry");
}

export function askForHint() {
  const node = state.game.shown;
  const hint = (state.hint = { node });
  const isWanted = () => state.hint === hint && state.game.shown === node;
  const again = () => {
    state.game.show(node);
    return askForHint();
  };
  return attempt(async () => {
    const search = await think(node, HINT, again, isWanted);
    if (state.hint === hint) state.hint = search && { node, move: search.move };
  });
}

/**
 * Returns the positions of a line that the analysis has still to search.
 * @param {OpenGame} game
 * @param {MoveNode} last
 */
export function unanalysed(game, last) {
  return pathTo(last).filter((node) => !game.isOverAt(node) && !game.notesOn(node).analysis);
}

/** Goes through the positions of a line, until it has seen all or is stopped. */
export async function analyse(last = state.game.last) {
  const { game } = state;
  const run = (state.analysing = { last });
  const isWanted = () => state.analysing === run;
  reveal("#review");
  await attempt(async () => {
    await judge(game, last);
    for (const node of unanalysed(game, last)) {
      if (!isWanted()) return;
      const search = await think(node, ANALYSIS, () => analyse(last), isWanted);
      if (!search) return;
      game.notesOn(node).analysis = search;
      await review(game, last);
      changed();
    }
  });
  if (isWanted()) stopAnalysing();
}

export function stopAnalysing() {
  state.analysing = null;
  changed();
}

/**
 * Has a line's moves judged, if one has come since the position before it was analysed.
 * @param {OpenGame} game
 * @param {MoveNode} last
 */
export async function reviewNewMoves(game, last) {
  const notes = pathTo(last).map((node) => game.notesOn(node));
  if (notes.some(({ badMove }, ply) => badMove === undefined && notes[ply - 1]?.analysis)) {
    await review(game, last);
  }
}

/**
 * @param {OpenGame} game
 * @param {MoveNode} last
 */
async function review(game, last) {
  const notes = pathTo(last).map((node) => game.notesOn(node));
  const searches = notes.map(
    ({ analysis }) => analysis && { move: analysis.move, chances: analysis.chances, result: analysis.result },
  );
  /** @type {{ badMoves: BadMove[] }} */
  const { badMoves } = await api("review", { ...game.requestAt(last), searches });
  // The answer to an older request must not take away what a newer one found.
  for (const each of notes) each.badMove ??= null;
  for (const move of badMoves) notes[move.ply].badMove = move;
}
