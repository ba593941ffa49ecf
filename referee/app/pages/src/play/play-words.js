// The sentences of the play page.
import { row, SIDES, sum } from "../board/sowing.js";
import { gathering, narrate, percent } from "../common/words.js";
/** @import { GameState } from "./game-state.js" */

/** From the worst down, as in chess. */
export const SEVERITIES = {
  blunder: { name: "Blunder", plural: "Blunders", sign: "??" },
  mistake: { name: "Mistake", plural: "Mistakes", sign: "?" },
  inaccuracy: { name: "Inaccuracy", plural: "Inaccuracies", sign: "?!" },
};

/** @param {Assessment} assessment */
export function prospect({ chances, result }) {
  // Only a proof is certain.
  return result ? `a ${result}` : percent(Math.max(0.01, Math.min(0.99, chances)), 1);
}

/** @param {BadMove} move */
export function criticism({ severity, before, after, better }) {
  const measure = before.result && after.result ? "" : "winning chances went ";
  return `${SEVERITIES[severity].name}: ${measure}from ${prospect(before)} to ${prospect(after)}. ${better} was better.`;
}

/**
 * Says what the move before a position did, and what the person must know before the next.
 * @param {GameState} state
 * @param {number} ply
 * @param {string[]} names
 */
export function commentary(state, ply, names) {
  const [earlier, step] = [state.steps[ply - 2], state.steps[ply - 1]];
  const badMove = state.badMoveAt(ply);
  // The engine answers within a second, which is too soon to have read why a slam took nothing.
  const slam = earlier?.grandSlam && earlier.before.mover === state.side;
  const sentences = [
    slam && narrate(earlier, names),
    step && narrate(step, names),
    badMove && criticism(badMove),
    gathering(state.positionAt(ply), state.boardAt(ply)),
    ply === state.steps.length && forcedFeed(state),
  ].filter(Boolean);
  return (
    sentences.join(" ") ||
    (state.steps.length || state.game.outcome || state.enginesTurn
      ? "The starting position."
      : "Choose a pit to sow its seeds.")
  );
}

/** @param {GameState} state */
function forcedFeed(state) {
  const { game, steps, mover, enginesTurn } = state;
  if (game.outcome || enginesTurn || sum(row(state.positionAt(steps.length), 1 - mover)) > 0) return "";
  const pits = new Intl.ListFormat("en", { type: "disjunction" }).format([...game.legal]);
  return `${SIDES[1 - mover]}'s row is empty, so you must feed it: play ${pits}.`;
}
