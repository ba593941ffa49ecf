import { api } from "./api.js";
import { parseFen, START, steps } from "./sowing.js";

/** @type {PlayedGame} */
export const NEW_GAME = { rules: "awale", playOut: false, fen: START, moves: "" };

/**
 * Returns the fields of a game that a request to the server carries.
 * @param {PlayedGame} game
 * @returns {PlayedGame}
 */
export function requestFields({ rules, playOut, maxPlies, fen, moves, forfeit, winner }) {
  return { rules, playOut, maxPlies, fen, moves, forfeit, winner };
}

/** The side of a person who moves for both. */
export const BOTH = -1;

/**
 * A person's game against the engine. The server keeps nothing: each request carries the whole
 * game, and an answer that comes after the game has changed is dropped.
 */
export class GameState {
  /** @type {JudgedGame} */
  game = { ...NEW_GAME, legal: "", outcome: null, decided: null };
  /** @type {import("./sowing.js").Step[]} */
  steps = [];
  /** @type {(SearchResult | undefined)[]} the search result for the position after each ply */
  searchResults = [];
  /** @type {string[] | null} the players of a loaded game */
  names = null;
  side = 0;
  level = 4;
  #version = 0;

  /** @param {number} ply */
  positionAt(ply) {
    return this.steps[ply - 1]?.after ?? parseFen(this.game.fen);
  }

  /**
   * Returns the game as it stood after a ply, before any forfeit.
   * @param {number} ply
   */
  gameAt(ply) {
    return requestFields({ ...this.game, moves: this.game.moves.slice(0, ply), forfeit: null, winner: null });
  }

  get mover() {
    return this.positionAt(this.steps.length).mover;
  }

  get enginesTurn() {
    return !this.game.outcome && this.side !== BOTH && this.mover !== this.side;
  }

  /** The ply at which the person last had the move, or -1. */
  get undoPly() {
    return this.steps.findLastIndex(({ before }) => this.side === BOTH || before.mover === this.side);
  }

  /** Returns a test of whether the game is still as it is now. */
  unchangedCheck() {
    const version = this.#version;
    return () => version === this.#version;
  }

  /**
   * Has the server validate a game, and makes it the current one.
   * @param {PlayedGame & { move?: string }} game
   * @returns {Promise<boolean>} false if another change came first
   */
  async setGame(game) {
    const unchanged = this.unchangedCheck();
    /** @type {JudgedGame} */
    const judged = await api("judge", { ...requestFields(game), move: game.move });
    if (!unchanged()) return false;
    this.#version++;
    this.game = judged;
    this.steps = steps(judged.fen, judged.moves);
    this.searchResults.length = Math.min(this.searchResults.length, this.steps.length + 1);
    return true;
  }

  /**
   * Asks the engine about the position after a ply.
   * @param {number} ply
   * @param {{ level?: number, moveTimeMs?: number }} settings without a level, it plays its best
   * @returns {Promise<SearchResult | null>} null if the game has changed meanwhile
   */
  async think(ply, settings) {
    const unchanged = this.unchangedCheck();
    const result = await api("think", { ...this.gameAt(ply), ...settings });
    return unchanged() ? (this.searchResults[ply] = result) : null;
  }
}
