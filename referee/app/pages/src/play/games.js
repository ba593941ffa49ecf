// Opening a game in place of another: a new one, an earlier one, the address's, or a file's.
import { api } from "../common/api.js";
import { save } from "../common/download.js";
import { OpenGame, requestFields } from "./open-game.js";
import { attempt, state } from "./play-state.js";
import { addressOf, readAddress } from "./play-storage.js";
import { personsSide, savedNames } from "./players.js";
import { parseFen, PITS } from "../board/sowing.js";
import { settle } from "./turns.js";
/** @import { KeptGame } from "./open-game.js" */

export const LEVELS = Array.from({ length: 10 }, (_, i) => i + 1);

const LARGEST_OGN_KIB = 100;

let openings = 0;

/**
 * Opens a game, and lists the one that it replaces among the earlier ones.
 * @param {KeptGame} kept
 * @param {Variation[]} variations those of a file
 * @returns {Promise<boolean>} false if that was cancelled, or another game was asked for meanwhile
 */
export async function open(kept, variations = []) {
  const opening = ++openings;
  const judged = await api("judge", requestFields(kept.game));
  if (opening !== openings) return false;
  const game = new OpenGame(judged, kept, state.engine);
  game.tree.addVariations(variations);
  const replaced = state.game ? [state.game.kept] : [];
  state.earlier = [...replaced, ...state.earlier].filter((other) => other !== kept && !isBlank(other));
  Object.assign(state, { game, failure: null, hint: null, analysing: null });
  settle();
  return true;
}

/** Keeps the open game, whatever the server answers to a request for another. */
export function cancelOpening() {
  openings++;
}

/** @param {KeptGame} kept */
function isBlank({ game, nodes = [] }) {
  const { seeds, mover } = parseFen(game.fen ?? "");
  const isUsualStart = mover === 0 && seeds.every((count, pit) => count === (pit < PITS ? seeds[0] : 0));
  return nodes.length <= 1 && isUsualStart;
}

/** An address that this tab has written opens its game with the variations and the analysis. */
export async function openAddress() {
  const { kept, level } = readAddress();
  if (LEVELS.includes(level)) state.level = level;
  const address = addressOf(kept);
  if (state.game && addressOf(state.game.kept) === address) return;
  await open(state.earlier.find((other) => addressOf(other) === address) ?? kept);
}

export function saveGame() {
  const { game, engine } = state;
  const [south, north] = savedNames(game, engine);
  state.problem = null;
  return attempt(async () => {
    const { ogn } = await api("ogn/write", {
      ...game.request,
      variations: game.tree.variations(),
      south,
      north,
    });
    save("game.ogn", ogn);
  });
}

/** @param {File} file */
export async function loadGame(file) {
  if (file.size > LARGEST_OGN_KIB * 1024) {
    throw new Error(
      `${file.name} is larger than ${LARGEST_OGN_KIB} KiB. Load a file of one game, as “awale show DIR GAME --ogn” prints it.`,
    );
  }
  /** @type {JudgedGame & { south: string, north: string, variations: Variation[] }} */
  const game = await api("ogn/read", { ogn: await textOf(file) });
  const names = [game.south, game.north];
  const mover = (parseFen(game.fen).mover + game.moves.length) % 2;
  const side = personsSide(names, state.engine) ?? (game.outcome ? 0 : mover);
  await open({ game, names, side }, game.variations);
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
