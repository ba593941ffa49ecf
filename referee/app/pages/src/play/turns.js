// What the person does with the open game, and the engine's replies.
import { api } from "../common/api.js";
import { attempt, complain, reveal, state } from "./play-state.js";
import { PlayBoard } from "./play-board.js";
import { BOTH } from "./players.js";
import { fail, judge, reviewNewMoves, think } from "./searches.js";
/** @import { MoveNode } from "../game/move-tree.js" */

export const board = new PlayBoard(pick);

/** @type {Promise<MoveNode | null>} the person's last move, once the server has judged it */
let sentMove = Promise.resolve(null);

/**
 * @param {MoveNode} node
 * @param {number | null} [seat] the side with which the person plays on from there
 */
export function show(node, seat) {
  state.game.show(node, seat);
  settle();
}

/** @param {MoveNode} node one that was chosen further down the page */
export function showFromBelow(node) {
  show(node);
  reveal(".play > .table");
}

/** Follows whatever has changed the game or the place in it: fetches what is not known yet, and draws. */
export function settle() {
  const { game } = state;
  const { shown, last, tree } = game;
  state.problem = null;
  return attempt(async () => {
    await Promise.all([...new Set([shown, last, tree.end])].map((node) => judge(game, node)));
    if (game === state.game && game.awaitsEngine) reply(tree.end);
    await reviewNewMoves(game, last);
  });
}

/** @param {string} letter */
export function pick(letter) {
  const { game, engine } = state;
  const from = game.shown;
  const { asked, failed } = game.notesOn(from);
  if (state.isSendingMove) return;
  if (game.isEnginesTurn(from)) {
    if (failed) return reply(from);
    const advice = asked ? "" : " Choose “Play from here” to have it move.";
    return complain(`It is ${engine}'s turn.${advice}`, from);
  }
  const side = game.sideAt(from) ?? from.position.mover;
  state.isSendingMove = true;
  state.problem = null;
  return attempt(async () => {
    sentMove = play(from, letter, side).finally(() => (state.isSendingMove = false));
    const node = await sentMove;
    if (!node) return;
    state.failure = null;
    if (node === game.shown && game.isEnginesTurn(node)) reply(node);
    settle();
  }, from);
}

/**
 * Lets the engine move. The move is kept even if the person has gone to look at another position.
 * @param {MoveNode} from
 */
function reply(from) {
  const { game, level } = state;
  const notes = game.notesOn(from);
  if (notes.asked) return;
  const side = 1 - from.position.mover;
  const asked = (notes.asked = {});
  const isWanted = () => notes.asked === asked && game === state.game && game.tree.has(from);
  const again = () => {
    game.show(from, side);
    return reply(from);
  };
  return attempt(async () => {
    try {
      notes.failed = false;
      const search = await think(from, { level }, again, isWanted);
      await board.atRest();
      if (!isWanted()) return;
      if (search) await play(from, search.move, side, isWanted);
      notes.failed = !search;
    } catch (error) {
      notes.failed = true;
      return fail(from, error, again);
    } finally {
      if (notes.asked === asked) notes.asked = null;
    }
    await reviewNewMoves(game, game.last);
  });
}

/**
 * Has the server judge a move, and adds it to the game.
 * @param {MoveNode} from
 * @param {string} move
 * @param {number} side the person's
 */
async function play(from, move, side, isWanted = () => true) {
  const { game } = state;
  const judged = await api("judge", { ...game.requestAt(from), move });
  if (game !== state.game || !isWanted()) return null;
  const node = game.play(from, move, side);
  game.notesOn(node).judged = judged;
  if (node === game.shown) {
    board.sow(game);
    if (judged.outcome) reveal(".verdict");
  }
  return node;
}

export async function undo() {
  // On a slow line, the move to take back is the one that is still on its way.
  if (state.isSendingMove && !(await sentMove.catch(() => null))) return;
  state.game.undo();
  state.failure = null;
  settle();
}

/** Whether "Play from here" would change anything. */
export function canPlayFromHere() {
  const { game } = state;
  const { shown, seat, tree } = game;
  if (game.canTryAgain) return true;
  if (game.isOverAt(shown) || game.notesOn(shown).asked) return false;
  if (game.isEnginesTurn(shown) || [null, BOTH].includes(game.sideAt(shown))) return true;
  return seat === null && Boolean(tree.next(shown) ?? game.outcomeAt(shown));
}

/** A person who has no side of their own takes the one that is to move. */
export function playFromHere() {
  const { game } = state;
  const own = game.sideAt(game.shown);
  const from = (game.canTryAgain && game.shown.parent) || game.shown;
  game.show(from, own === null || own === BOTH ? from.position.mover : own);
  if (game.isEnginesTurn(from)) reply(from);
  settle();
}

export function showNextVariation() {
  const { tree, shown } = state.game;
  const listed = tree.listed();
  const after = listed.indexOf(shown) + 1;
  const next = [...listed.slice(after), ...listed.slice(0, after)].find(
    (node) => node.parent && tree.next(node.parent) !== node,
  );
  if (next) show(next);
}

export function promoteVariation() {
  state.game.tree.endAt(state.game.last);
  settle();
}

/** @param {MoveNode} first */
export function deleteVariation(first) {
  const { game } = state;
  game.tree.remove(first);
  if (state.analysing && !game.tree.has(state.analysing.last)) state.analysing = null;
  if (state.failure && !game.tree.has(state.failure.node)) state.failure = null;
  show(first.parent ?? game.tree.root);
}
