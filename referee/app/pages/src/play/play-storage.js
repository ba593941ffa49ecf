// What outlives a reload: the game in the address, and the rest in the tab's own storage.
import { BOTH, requestFields } from "./game-state.js";
/** @import { GameState } from "./game-state.js" */

/** @param {GameState} state */
export function writeAddress({ game, side, level, names }) {
  const fields = Object.entries({ ...requestFields(game), side, level, south: names?.[0], north: names?.[1] })
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => [key, `${value}`]);
  const address = `#${new URLSearchParams(fields)}`;
  if (location.hash !== address) history.replaceState(null, "", address);
}

export function readAddress() {
  const { side, level, south, north, playOut, ...rest } = Object.fromEntries(
    new URLSearchParams(location.hash.slice(1)),
  );
  return {
    // What the address does not say is as the server has it, which tells playOut from the moves.
    game: requestFields({
      moves: "",
      ...rest,
      playOut: playOut === undefined ? undefined : playOut === "true",
    }),
    side: [1, BOTH].includes(Number(side)) ? Number(side) : 0,
    level,
    names: south !== undefined && north !== undefined ? [south, north] : null,
  };
}

/** @param {string} engine another one, served later at this address, has its own analysis */
const key = (engine) => `awale play ${location.pathname} ${engine}`;

/**
 * @param {string} engine
 * @param {GameState} state
 * @param {number} ply the one that is shown
 */
export function writeSession(engine, { kept, setAside }, ply) {
  try {
    sessionStorage.setItem(key(engine), JSON.stringify({ kept, setAside, ply }));
  } catch {
    // Storage may be forbidden or full. The address still holds the game.
  }
}

/**
 * @param {string} engine
 * @returns {{ kept: KeptGame, setAside: KeptGame[], ply: number } | null}
 */
export function readSession(engine) {
  try {
    return JSON.parse(sessionStorage.getItem(key(engine)) ?? "null");
  } catch {
    return null;
  }
}
