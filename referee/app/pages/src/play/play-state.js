// All that the play page shows. The server keeps nothing: each request carries its game.
import { redraw } from "../common/screen.js";
import { remember } from "./play-storage.js";
/** @import { MoveNode } from "../game/move-tree.js" */
/** @import { KeptGame, OpenGame } from "./open-game.js" */

/**
 * @typedef {object} Failure a search that gave no move
 * @property {MoveNode} node
 * @property {string} problem
 * @property {string} [stderr]
 * @property {string} [lastLines]
 * @property {() => unknown} again
 */

export const state = {
  engine: "",
  /** @type {Record<string, Rulebook>} the named rules */
  sets: {},
  level: 4,
  /** Nothing is drawn until the first game is open. */
  game: /** @type {OpenGame} */ (/** @type {unknown} */ (undefined)),
  /** @type {KeptGame[]} the latest first */
  earlier: [],
  /** @type {{ text: string, node?: MoveNode } | null} with a node, it is true of that position alone */
  problem: null,
  /** @type {Failure | null} */
  failure: null,
  /** @type {{ node: MoveNode, move?: string } | null} */
  hint: null,
  /** @type {{ last: MoveNode } | null} the line that is being analysed */
  analysing: null,
  /** Whether the engine is to think about each position that is shown. */
  showsLines: false,
  isSendingMove: false,
  /** Whether the browser took what a reload needs. */
  isKept: true,
  actionsUnderWay: 0,
};

/** @type {Set<() => void>} what follows each change of the state, before it is drawn */
export const followers = new Set();

export function tellFollowers() {
  for (const follow of followers) follow();
}

/**
 * Makes a request that is withdrawn as soon as the state no longer needs it, which frees the engine.
 * @template T
 * @param {() => boolean} isWanted
 * @param {(signal: AbortSignal) => Promise<T>} request
 * @returns {Promise<T | null>} null if it was withdrawn
 */
export async function whileWanted(isWanted, request) {
  const withdrawal = new AbortController();
  const follow = () => void (isWanted() || withdrawal.abort());
  followers.add(follow);
  try {
    return await request(withdrawal.signal);
  } catch (error) {
    if (withdrawal.signal.aborted) return null;
    throw error;
  } finally {
    followers.delete(follow);
  }
}

/** Keeps the state for a reload, and draws it. */
export function changed() {
  if (!state.game) return;
  tellFollowers();
  state.isKept = remember(state.engine, state.level, [state.game.kept, ...state.earlier]);
  redraw();
}

/**
 * Runs an action that asks the server, and shows its error if it fails.
 * @param {() => Promise<unknown>} action
 * @param {MoveNode} [node] the position that an error would be about
 */
export async function attempt(action, node) {
  state.actionsUnderWay++;
  try {
    const running = action();
    changed();
    await running;
  } catch (error) {
    complain(/** @type {Error} */ (error).message, node);
  } finally {
    state.actionsUnderWay--;
    changed();
  }
}

/**
 * @param {string} text
 * @param {MoveNode} [node]
 */
export function complain(text, node) {
  state.problem = { text, node };
  reveal("#problem");
}

/**
 * Draws the page, and scrolls to a part of it that a small screen may not show.
 * @param {string} selector
 */
export function reveal(selector) {
  changed();
  document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}
