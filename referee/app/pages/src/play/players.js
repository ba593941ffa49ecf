// Who sits where, and what they are called on the page and in a file.
import { SIDES } from "../board/sowing.js";

/** The side of a person who moves for both. */
export const BOTH = -1;

export const YOU = "You";

/**
 * What a saved game calls the person.
 * @param {string} engine
 */
function personsName(engine) {
  return engine === "Player" ? "Person" : "Player";
}

/**
 * Returns the side that the person has among a file's players, or null if the game is other people's.
 * @param {string[]} names
 * @param {string} engine
 */
export function personsSide(names, engine) {
  const named = names.map((name) => name === personsName(engine));
  if (named.every(Boolean)) return BOTH;
  const own = named.includes(true) ? named : names.map((name) => name !== engine);
  return own[0] === own[1] ? null : own.indexOf(true);
}

/**
 * Tells whether a person moves for a side.
 * @param {number | null} persons their side, or null if they may take either
 * @param {number} side
 */
export function plays(persons, side) {
  return persons === null || persons === BOTH || persons === side;
}

/**
 * @param {{ names: string[] | null, side: number | null }} game
 * @param {string} engine
 */
export function shownNames({ names, side }, engine) {
  if (!names) return SIDES.map((title, i) => (side === i ? YOU : side === 1 - i ? engine : title));
  if (personsSide(names, engine) === BOTH) return SIDES;
  return names.map((name) => (name === personsName(engine) ? YOU : name));
}

/**
 * @param {{ names: string[] | null, side: number }} game
 * @param {string} engine
 */
export function savedNames({ names, side }, engine) {
  return names ?? [0, 1].map((each) => (plays(side, each) ? personsName(engine) : engine));
}
