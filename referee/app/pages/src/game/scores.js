// An engine's score as a page may show it. Engines say anything; the seeds left set the bounds.
import { PITS, sum } from "../board/sowing.js";
import { signed } from "../common/words.js";
/** @import { Position } from "../board/sowing.js" */

/** No game is longer, at the usual limit of 1,000 plies. */
const LONGEST_WIN = 500;

/**
 * Returns the least and the most that the side to move can end ahead by.
 * @param {Position} position
 */
function reach({ seeds, mover }) {
  const lead = seeds[PITS + mover] - seeds[PITS + 1 - mover];
  const left = sum(seeds.slice(0, PITS));
  return [lead - left, lead + left];
}

/**
 * Returns a score in seeds, for the side to move. A forced result counts as all the seeds left.
 * @param {Evaluation} score
 * @param {Position} position
 */
export function margin(score, position) {
  const [least, most] = reach(position);
  const claimed = typeof score === "number" ? score / 100 : score.mate > 0 ? Infinity : -Infinity;
  return Math.max(least, Math.min(most, claimed));
}

/**
 * Returns " in N" for a forced result whose distance is believable, or else nothing.
 * @param {Evaluation | null} score
 */
export function distance(score) {
  const moves = score !== null && typeof score === "object" ? Math.abs(score.mate) : 0;
  return moves > 0 && moves <= LONGEST_WIN ? ` in ${moves}` : "";
}

/**
 * Returns a score in words, for the side to move: "+1.25", "wins", or "loses in 4".
 * @param {Evaluation} score
 * @param {Position} position
 */
export function evaluation(score, position) {
  const seeds = margin(score, position);
  if (typeof score === "number") return signed(seeds, 2);
  const claimsWin = score.mate > 0;
  const possible = claimsWin ? seeds > 0 : seeds < 0;
  return possible ? `${claimsWin ? "wins" : "loses"}${distance(score)}` : signed(seeds, 2);
}
