// Saving and loading a game as OGN.
import { api } from "../common/api.js";
import { h } from "../common/dom.js";
import { BOTH, requestFields } from "./game-state.js";
import { parseFen } from "../board/sowing.js";

const LARGEST_OGN_KIB = 100;

/** What a saved game calls the person. */
const PERSON = "Player";

/**
 * @param {PlayedGame} game
 * @param {string[]} names
 */
export async function saveGame(game, names) {
  const [south, north] = names.map((name) => (name === "You" ? PERSON : name));
  const { ogn } = await api("ogn/write", { ...requestFields(game), south, north });
  const url = URL.createObjectURL(new Blob([ogn], { type: "application/octet-stream" }));
  h("a", { href: url, download: "game.ogn" }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * Reads a file's game, and finds the side that the person goes on with.
 * @param {File} file
 * @param {string} engine its name
 */
export async function readGame(file, engine) {
  if (file.size > LARGEST_OGN_KIB * 1024) {
    throw new Error(
      `${file.name} is larger than ${LARGEST_OGN_KIB} KiB. Load a file of one game, as “awale show DIR GAME --ogn” prints it.`,
    );
  }
  /** @type {JudgedGame & { south: string, north: string }} */
  const game = await api("ogn/read", { ogn: await textOf(file) });
  const names = [game.south, game.north];
  const own = names.includes(PERSON)
    ? names.map((name) => name === PERSON)
    : names.map((name) => name !== engine);
  const mover = (parseFen(game.fen).mover + game.moves.length) % 2;
  const side = own[0] !== own[1] ? own.indexOf(true) : game.outcome ? BOTH : mover;
  return { game, names, side };
}

/** @param {File} file */
async function textOf(file) {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}
