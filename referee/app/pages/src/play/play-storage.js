// What outlives a reload: the game in the address, and its variations and the other games in the tab's storage.
import { requestFields } from "./open-game.js";
import { BOTH, savedNames } from "./players.js";
/** @import { KeptGame } from "./open-game.js" */

const FORMAT_VERSION = 2;

const KEY = `awale play ${location.pathname}`;

/**
 * Returns all that an address says of a game.
 * @param {KeptGame} kept
 * @param {number} [level]
 */
export function addressOf({ game, side, names }, level) {
  const fields = Object.entries({ ...requestFields(game), side, level, south: names?.[0], north: names?.[1] })
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => [key, `${value}`]);
  return `#${new URLSearchParams(fields)}`;
}

/** @returns {{ kept: KeptGame, level: number }} */
export function readAddress() {
  const { side, level, south, north, playOut, ...rest } = Object.fromEntries(
    new URLSearchParams(location.hash.slice(1)),
  );
  const kept = {
    // What the address does not say is as the server has it, which tells playOut from the moves.
    game: requestFields({
      moves: "",
      ...rest,
      playOut: playOut === undefined ? undefined : playOut === "true",
    }),
    side: [1, BOTH].includes(Number(side)) ? Number(side) : 0,
    names: south !== undefined && north !== undefined ? [south, north] : null,
  };
  return { kept, level: Number(level) };
}

/**
 * @param {string} engine
 * @param {number} level
 * @param {KeptGame[]} games the open one first
 * @returns {boolean} false if the storage is forbidden or full
 */
export function remember(engine, level, games) {
  const address = addressOf(games[0], level);
  if (location.hash !== address) history.replaceState(null, "", address);
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ formatVersion: FORMAT_VERSION, engine, games }));
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns the games that the tab held, the open one first.
 * @param {string} engine
 * @returns {KeptGame[]}
 */
export function recall(engine) {
  let text;
  try {
    // The first format had a key for each engine.
    text = sessionStorage.getItem(KEY) ?? sessionStorage.getItem(`${KEY} ${engine}`);
  } catch {
    return []; // The page says that storage is forbidden when it cannot write.
  }
  try {
    if (text === null) return [];
    const stored = JSON.parse(text);
    if (stored.formatVersion === undefined) return migrate(stored);
    /** @type {KeptGame[]} */
    const games = stored.games;
    if (stored.formatVersion !== FORMAT_VERSION || games.some(({ game }) => typeof game.moves !== "string"))
      throw new Error(`format ${stored.formatVersion}`);
    return stored.engine === engine ? games : games.map((kept) => playedAgainst(stored.engine, kept));
  } catch (cause) {
    throw new Error("The games that this tab held are damaged, or from a newer Awale.", { cause });
  }
}

/**
 * A game against an engine that was served here before keeps that one's name, and loses its analysis.
 * @param {string} engine
 * @param {KeptGame} kept
 * @returns {KeptGame}
 */
function playedAgainst(engine, kept) {
  const nodes = kept.nodes?.map(({ parent, letter, side }) => ({ parent, letter, side }));
  return { ...kept, names: savedNames(kept, engine), nodes };
}

/**
 * The first format had a list of lines. It did not say which game a variation came from, so each is a game.
 * @typedef {Omit<KeptGame, "nodes"> & { analysis: (SearchResult | null)[] }} KeptLine
 * @param {{ kept: KeptLine, setAside: KeptLine[], ply: number }} stored
 * @returns {KeptGame[]}
 */
function migrate({ kept, setAside, ply }) {
  return [kept, ...setAside].map(({ game, side, names, analysis }, i) => ({
    game: { ...requestFields(game), outcome: game.outcome },
    side,
    names,
    nodes: ["", ...game.moves].map((letter, at) => ({
      parent: at - 1,
      letter,
      analysis: analysis[at] ?? undefined,
    })),
    shown: i === 0 ? ply : undefined,
  }));
}
