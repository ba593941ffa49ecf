import { LETTERS, PITS, SIDES } from "../board/sowing.js";
/** @import { Position, Step } from "../board/sowing.js" */

const ENDINGS = ["majority", "famine", "indetermination", "repetition", "move-limit", "adjudication"];

/** @param {string} termination */
export function isForfeit(termination) {
  return !ENDINGS.includes(termination);
}

/**
 * Says who won.
 * @param {Outcome} outcome
 * @param {string[]} names
 */
export function headline({ winner, score, termination }, names) {
  const seeds =
    termination === "adjudication" ? "by adjudication" : `${Math.max(...score)}–${Math.min(...score)}`;
  const name = names[winner === "south" ? 0 : 1];
  const wins = `${name} ${name === "You" ? "win" : "wins"} ${isForfeit(termination) ? "by forfeit" : seeds}`;
  return winner === "draw" ? `A draw, ${seeds}` : winner === "none" ? "Both sides forfeit" : wins;
}

/**
 * Says why a game ended.
 * @param {Outcome & { verdict?: string | null }} outcome
 * @param {Rulebook} rulebook
 */
export function reason({ termination, verdict }, { endings }) {
  if (termination === "adjudication") {
    return "The referee ended the game early, by the engines' scores or by its length.";
  }
  return endings[termination] ?? verdict ?? `Forfeit: ${termination}.`;
}

/**
 * Says where a game that went on past a majority was decided.
 * @param {Decided} decided
 * @param {string} moves
 * @param {string[]} names
 */
export function decision({ ply, score, winner }, moves, names) {
  const place = ply === 0 ? "before the first move" : `at ply ${ply} (${moves[ply - 1]})`;
  const name = names[winner === "south" ? 0 : 1];
  return `The game was decided ${place}, when ${name === "You" ? "you" : name} had ${Math.max(...score)} seeds, and was played on.`;
}

/**
 * @param {Step} step
 * @param {string[]} [names]
 */
export function narrate({ before, pit, path, reaped, captured, grandSlam }, names = SIDES) {
  const sowing = `${names[before.mover]} sowed ${count(path.length, "seed")} from ${LETTERS[pit]}`;
  if (grandSlam && !captured) {
    return `${sowing}. A grand slam: it would take every seed in the other row, so it takes nothing.`;
  }
  return captured
    ? `${sowing} and captured ${captured} from ${reaped.map((at) => LETTERS[at]).join(", ")}${grandSlam ? ": a grand slam" : ""}.`
    : `${sowing}.`;
}

/**
 * Says who took the seeds that were left at the end, if any were gathered.
 * @param {Position} last
 * @param {Position} counted
 */
export function gathering(last, counted) {
  const shares = SIDES.flatMap((name, side) => {
    const seeds = counted.seeds[PITS + side] - last.seeds[PITS + side];
    return seeds ? [`${seeds} to ${name}`] : [];
  });
  return shares.length ? `The last seeds go ${shares.join(" and ")}.` : "";
}

/** @type {Intl.NumberFormat[]} by their decimals. Making one takes far longer than using it. */
const numberFormats = [];

/** @param {number} value */
export function number(value, decimals = 1) {
  numberFormats[decimals] ??= new Intl.NumberFormat("en", { maximumFractionDigits: decimals });
  return numberFormats[decimals].format(value).replace("-", "−");
}

/** @param {number} value */
export function signed(value, decimals = 0) {
  const digits = Math.abs(value).toFixed(decimals);
  return Number(digits) === 0 ? digits : `${value < 0 ? "−" : "+"}${digits}`;
}

/** @param {number} value */
export function points(value) {
  return value === 0.5 ? "½" : `${number(Math.floor(value))}${value % 1 ? "½" : ""}`;
}

/**
 * @param {number} part
 * @param {number} whole
 */
export function percent(part, whole) {
  return whole ? `${Math.round((100 * part) / whole)}%` : "–";
}

/**
 * @param {number} value
 * @param {string} noun
 */
export function count(value, noun) {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** @param {number} ms */
export function duration(ms) {
  if (ms < 1000) return `${number(ms, ms < 10 ? 1 : 0)} ms`;
  if (ms < 90_000) return `${number(ms / 1000, ms < 10_000 ? 1 : 0)} s`;
  const minutes = Math.round(ms / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** @param {string} time in ISO 8601, and UTC */
export function moment(time) {
  return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
}

/** @param {number} version 0 if no record of it was kept */
export function versionName(version) {
  return version ? `version ${version}` : "unknown version";
}

/** @param {number} ms */
export function clock(ms) {
  const tenths = Math.floor(Math.max(0, ms) / 100);
  const seconds = Math.floor(tenths / 10);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}${seconds < 60 ? `.${tenths % 10}` : ""}`;
}
