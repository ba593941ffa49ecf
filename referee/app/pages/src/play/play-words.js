// The sentences of the play page.
import { row, SIDES, sum } from "../board/sowing.js";
import { gathering, narrate, percent } from "../common/words.js";
import { moverOf } from "../game/move-tree.js";
import { onBoard } from "./play-board.js";
/** @import { OpenGame } from "./open-game.js" */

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
 * Says what the move that is shown did, and what the person must know before the next.
 * @param {OpenGame} game
 */
export function commentary(game) {
  const { shown, tree } = game;
  const { parent, step } = shown;
  const { badMove } = game.notesOn(shown);
  // The engine answers within a second, which is too soon to have read why a slam took nothing.
  const slam = parent?.step?.grandSlam && moverOf(parent) === game.sideAt(shown) && parent.step;
  const isPersonsTurn = !game.isOverAt(shown) && !game.isEnginesTurn(shown);
  const isTrying = isPersonsTurn && game.seat !== null && Boolean(tree.next(shown));
  const sentences = [
    slam && narrate(slam, game.namesOfMove(parent)),
    step && narrate(step, game.namesOfMove(shown)),
    badMove && criticism(badMove),
    gathering(shown.position, onBoard(game)),
    isTrying && "Choose a pit: a new move begins a variation.",
    isPersonsTurn && (isTrying || !tree.next(shown)) && forcedFeed(game),
  ].filter(Boolean);
  return (
    sentences.join(" ") ||
    (isPersonsTurn && !tree.next(shown) ? "Choose a pit to sow its seeds." : "The starting position.")
  );
}

/** @param {OpenGame} game */
function forcedFeed(game) {
  const { position } = game.shown;
  const other = 1 - position.mover;
  const legal = game.notesOn(game.shown).judged?.legal;
  if (!legal || sum(row(position, other)) > 0) return "";
  const pits = new Intl.ListFormat("en", { type: "disjunction" }).format([...legal]);
  return `${SIDES[other]}'s row is empty, so you must feed it: play ${pits}.`;
}
