// Writes a game as the referee does, for a report that has no server to ask.
import { steps } from "./sowing.js";
import { isForfeit } from "./words.js";

const LONGEST_LINE = 79;

/**
 * @param {string[]} tags the lines that the referee wrote
 * @param {StoredGame} game
 */
export function ognText(tags, { fen, moves, score, termination }) {
  const words = steps(fen, moves).map(
    ({ captured }, ply) =>
      `${ply % 2 ? "" : `${ply / 2 + 1}. `}${moves[ply]}${captured ? `+${captured}` : ""}`,
  );
  /** @type {string[]} */
  const lines = [];
  for (const word of [
    ...words,
    isForfeit(termination) || termination === "adjudication" ? "*" : score.join("-"),
  ]) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && longer.length <= LONGEST_LINE) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return `${tags.join("\n")}\n\n${lines.join("\n")}\n\n`;
}
