// Writes a game as the referee does, for a report that has no server to ask.
import { steps } from "../board/sowing.js";
import { isForfeit } from "../common/words.js";

const LONGEST_LINE = 79;
const LONGEST_UNBROKEN_COMMENT = 70;

/**
 * @param {string[]} tags the lines that the referee wrote
 * @param {StoredGame} game
 * @param {Rulebook} rulebook
 */
export function ognText(tags, game, rulebook) {
  const { moves, score, termination } = game;
  const words = steps(game, rulebook).flatMap(({ captured }, ply) => [
    `${ply % 2 ? "" : `${ply / 2 + 1}. `}${moves[ply]}${captured ? `+${captured}` : ""}`,
    ...braced(comment(game, ply)),
  ]);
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

/**
 * @param {StoredGame} game
 * @param {number} ply
 */
function comment({ openingPlies, millis, scores, depths, nodes, pvs }, ply) {
  if (ply < openingPlies) return ply === openingPlies - 1 ? "end of opening" : "";
  return [
    scoreText(scores[ply]) + (depths[ply] ? `/${depths[ply]}` : ""),
    `${(Math.round(millis[ply] ?? 0) / 1000).toFixed(3)}s`,
    nodes?.[ply] && `n=${nodes[ply]}`,
    pvs?.[ply] && `pv=${pvs[ply]}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Evaluation | null} score */
function scoreText(score) {
  if (score === null) return "";
  if (typeof score === "number") return `${score < 0 ? "" : "+"}${(score / 100).toFixed(2)}`;
  return `${score.mate > 0 ? "+" : "-"}M${Math.abs(score.mate)}`;
}

/**
 * Returns a comment in the parts between which a line may end.
 * @param {string} text
 */
function braced(text) {
  if (!text) return [];
  return text.length <= LONGEST_UNBROKEN_COMMENT ? [`{ ${text} }`] : ["{", ...text.split(" "), "}"];
}
