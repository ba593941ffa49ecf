import { api } from "../common/api.js";
import { finalPosition, parseFen, steps } from "../board/sowing.js";

/** The side of a person who moves for both. */
export const BOTH = -1;

const MOST_SET_ASIDE = 30;

/**
 * Returns the fields of a game that a request to the server carries.
 * @param {PlayedGame} game
 * @returns {PlayedGame}
 */
export function requestFields({ rules, playOut, maxPlies, fen, moves, forfeit, winner }) {
  return { rules, playOut, maxPlies, fen, moves, forfeit, winner };
}

/**
 * Returns how many positions two games share, the start included.
 * @param {PlayedGame} one
 * @param {PlayedGame} other
 */
function sharedPositions(one, other) {
  const terms = /** @type {const} */ (["rules", "playOut", "maxPlies", "fen"]);
  if (terms.some((term) => one[term] !== other[term])) return 0;
  let plies = 0;
  while (plies < one.moves.length && one.moves[plies] === other.moves[plies]) plies++;
  return plies + 1;
}

/**
 * Tells whether nothing is lost if only the first of two games is kept.
 * @param {KeptGame} whole
 * @param {KeptGame} part
 */
function contains(whole, part) {
  return (
    sharedPositions(whole.game, part.game) > part.game.moves.length &&
    (!part.game.forfeit || part.game.forfeit === whole.game.forfeit) &&
    (!part.names || `${part.names}` === `${whole.names}`) &&
    (part.variation || !whole.variation)
  );
}

/**
 * A person's game against the engine, and those that it took the place of. The server keeps nothing:
 * each request carries the whole game, and an answer that no longer fits the game is dropped.
 */
export class GameState {
  /** @type {JudgedGame} */
  game;
  /** @type {import("../board/sowing.js").Step[]} */
  steps = [];
  /** @type {(SearchResult | null)[]} the latest search of the position after each ply */
  searches = [];
  /** @type {(SearchResult | null)[]} the analysis's own searches, which alone judge moves */
  analysis = [];
  /** @type {BadMove[]} the worst first */
  badMoves = [];
  /** @type {string[] | null} the players of a loaded game */
  names = null;
  /** Whether the game branched off from another, which is set aside. */
  variation = false;
  /** @type {KeptGame[]} the latest first */
  setAside = [];
  side = 0;
  level = 4;
  #version = 0;

  /** @param {Rulebook} rulebook that of the empty game which stands here until the first is set */
  constructor(rulebook) {
    this.game = { rulebook, fen: rulebook.start, moves: "", legal: "", outcome: null, decided: null };
  }

  /** @returns {KeptGame} */
  get kept() {
    const { game, side, names, variation, analysis } = this;
    return { game, side, names, variation, analysis };
  }

  /** @param {number} ply */
  positionAt(ply) {
    return this.steps[ply - 1]?.after ?? parseFen(this.game.fen);
  }

  /**
   * Returns what the board shows after a ply: at the end, the last seeds are gathered.
   * @param {number} ply
   */
  boardAt(ply) {
    return finalPosition(this.positionAt(ply), ply === this.steps.length ? this.game.outcome : null);
  }

  /**
   * Returns the game as it stood after a ply, before any forfeit.
   * @param {number} ply
   */
  gameAt(ply) {
    return requestFields({ ...this.game, moves: this.game.moves.slice(0, ply), forfeit: null, winner: null });
  }

  /** @param {number} ply the move's number, from 1 */
  badMoveAt(ply) {
    return this.badMoves.find((move) => move.ply === ply);
  }

  get mover() {
    return this.positionAt(this.steps.length).mover;
  }

  get enginesTurn() {
    return !this.game.outcome && !this.plays(this.mover);
  }

  /** @param {number} side one that the person may be moving for */
  plays(side) {
    return this.side === BOTH || this.side === side;
  }

  /** The ply at which the person last had the move, or -1. */
  get undoPly() {
    return this.steps.findLastIndex(({ before }) => this.plays(before.mover));
  }

  /** The game that a variation branched off from: of those that share most with it, the latest. */
  get mainGame() {
    if (!this.variation) return undefined;
    /** @param {KeptGame} kept */
    const shared = (kept) => sharedPositions(kept.game, this.game);
    return this.setAside.filter((kept) => !kept.variation).sort((a, b) => shared(b) - shared(a))[0];
  }

  /** Returns a test of whether the game is still as it is now. */
  unchangedCheck() {
    const version = this.#version;
    return () => version === this.#version;
  }

  /**
   * Plays a move. From then on the game is no longer that of a loaded file's players.
   * @param {string} move
   */
  play(move) {
    const variation = this.variation || this.names !== null;
    return this.setGame({ ...this.game, move }, { names: null, variation });
  }

  /**
   * Has the server validate a game, and makes it the current one. The analysis of the positions that
   * both have is kept, and the old game is set aside unless the new one contains it.
   * @param {PlayedGame & { move?: string }} game
   * @param {Partial<Omit<KeptGame, "game">>} [changes] what else changes with it
   * @returns {Promise<boolean>} false if another change came first
   */
  async setGame(game, changes = {}) {
    const unchanged = this.unchangedCheck();
    /** @type {JudgedGame} */
    const judged = await api("judge", { ...requestFields(game), move: game.move });
    const shared = sharedPositions(judged, this.game);
    const analysis = changes.analysis ?? this.analysis.slice(0, shared);
    const badMoves = await review(judged, analysis);
    if (!unchanged()) return false;
    this.#version++;
    const old = this.kept;
    Object.assign(this, changes, { game: judged, analysis, badMoves });
    this.steps = steps(judged, judged.rulebook);
    this.searches = this.searches.slice(0, shared);
    this.#putAside(old);
    return true;
  }

  /**
   * Asks the engine about the position after a ply.
   * @param {number} ply
   * @param {{ level?: number, moveTimeMs?: number }} settings without a level, it plays its best
   * @returns {Promise<SearchResult | null>} null if the game no longer has that position
   */
  async think(ply, settings) {
    const asked = this.gameAt(ply);
    const result = await api("think", { ...asked, ...settings });
    return sharedPositions(asked, this.game) > ply ? (this.searches[ply] = result) : null;
  }

  /**
   * Adds a position to the analysis, and has the moves judged again.
   * @param {number} ply
   * @param {number} moveTimeMs
   */
  async analyse(ply, moveTimeMs) {
    const result = await this.think(ply, { moveTimeMs });
    if (!result) return;
    const unchanged = this.unchangedCheck();
    const analysis = Object.assign([...this.analysis], { [ply]: result });
    const badMoves = await review(this.game, analysis);
    if (unchanged()) Object.assign(this, { analysis, badMoves });
  }

  /** @param {KeptGame} old */
  #putAside(old) {
    const now = this.kept;
    const others = this.setAside.filter((kept) => !contains(now, kept));
    const worthKeeping =
      (old.game.moves !== "" || old.game.fen !== old.game.rulebook.start) &&
      !contains(now, old) &&
      !others.some((kept) => contains(kept, old));
    this.setAside = worthKeeping
      ? [old, ...others.filter((kept) => !contains(old, kept))].slice(0, MOST_SET_ASIDE)
      : others;
  }
}

/**
 * @param {PlayedGame} game
 * @param {(SearchResult | null)[]} analysis
 * @returns {Promise<BadMove[]>}
 */
async function review(game, analysis) {
  if (!analysis.some(Boolean)) return [];
  const searches = analysis.map(
    (each) => each && { move: each.move, chances: each.chances, result: each.result },
  );
  return (await api("review", { ...requestFields(game), searches })).badMoves;
}
