import { h } from "../common/dom.js";
import { href } from "../common/links.js";

/** @param {StudentPage} page */
export function costlyMoves({ costlyMoves: moves }) {
  if (moves.length === 0) return [];
  return [
    h("h2", {}, "Your costliest moves"),
    h(
      "p",
      { class: "note" },
      `A strong engine has looked through games that version ${moves[0].version} lost. These moves cost the most.`,
    ),
    ...moves.map(costlyMove),
  ];
}

/**
 * Its text is set for a terminal: a title, a board and labelled lines. Only the board needs columns.
 * @param {GameNote} note
 */
function costlyMove({ game: { id }, ply, text }) {
  const [title, board, lines] = text.trim().split(/\n\s*\n/);
  return h(
    "div",
    { class: "stack tight costly-move" },
    h("p", {}, h("b", {}, title)),
    h("pre", { tabindex: 0 }, board.replace(/^ {6}/gm, "")),
    h("div", {}, lines.split("\n").map(labelled)),
    h("p", {}, h("a", { href: `./${href("game", { id, ply })}` }, "See this position on the board")),
  );
}

/** @param {string} line */
function labelled(line) {
  const [label, ...words] = line.trim().split(/ +/);
  return h("p", { class: label === "FEN" && "note" }, h("b", {}, label), ` ${words.join(" ")}`);
}
