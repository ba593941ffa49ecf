import { h } from "../common/dom.js";
import { href } from "../common/links.js";
import { nameLabel } from "../common/names.js";
import { isForfeit } from "../common/words.js";

/**
 * @param {GameRow} game
 * @param {Ruling[]} rulings the tournament's
 */
export function gameRow(game, rulings) {
  const { id, round, south, north, score, winner, termination } = game;
  const kind = [...new Set([termination, ...game.faults.map((fault) => fault.termination)])].join(", ");
  const forfeited = game.faults.length > 1 ? "both" : "forfeit";
  const mark = rulingMark(game, rulings);
  /**
   * @param {string} side
   * @param {string} name
   */
  const player = (side, name) =>
    h("span", { class: `player ${side} ${winner === side ? "won" : ""}` }, nameLabel(name));
  const result = { south: `${south} won`, north: `${north} won`, draw: "drawn", none: "lost by both" }[
    winner
  ];
  const label = `Round ${round}, ${south} against ${north}, ${score.join(" to ")}, ${result}, ${kind}`;
  const link = h(
    "a",
    { href: href("game", { id }), "aria-label": mark ? `${label}, ${mark}` : label },
    h("span", { class: "round" }, `R${round}`),
    player("south", south),
    h("span", { class: "seeds" }, isForfeit(termination) ? forfeited : score.join("–")),
    player("north", north),
    h("span", { class: `tag ${isForfeit(termination) ? "forfeit" : ""}` }, kind),
    mark && h("span", { class: "mark" }, mark),
  );
  return h("li", {}, link);
}

/**
 * The last ruling on a game is the one that decides it.
 * @param {GameRow} game
 * @param {Ruling[]} rulings
 */
function rulingMark({ south, north, winner, rulings: numbers }, rulings) {
  const last = rulings.find(({ number }) => number === numbers.at(-1));
  if (!last) return "";
  const award = winner === "draw" ? "ruled a draw" : `awarded to ${winner === "south" ? south : north}`;
  return `Ruling ${last.number}: ${last.kind === "replay" ? "replayed" : award}`;
}
