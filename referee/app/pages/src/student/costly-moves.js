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

/** @param {CostlyMoveNote} note */
function costlyMove({
  game: { id },
  ply,
  words: { title, board, played, better, cost, fen, explain, retry },
}) {
  const lines = Object.entries({ Played: played, Better: better, Cost: cost, FEN: fen });
  return h(
    "div",
    { class: "stack tight costly-move" },
    h("p", {}, h("b", {}, title)),
    h("pre", { tabindex: 0 }, board.trimEnd()),
    h("div", {}, lines.map(labelled)),
    h("p", { class: "note" }, "To see every move scored, run ", h("code", {}, explain)),
    h("p", { class: "note" }, "To ask your engine again, run ", h("code", {}, retry)),
    h("p", {}, h("a", { href: `./${href("game", { id, ply })}` }, "See this position on the board")),
  );
}

/** @param {string[]} line */
function labelled([label, text]) {
  return h("p", { class: label === "FEN" && "note" }, h("b", {}, label), ` ${text}`);
}
