// The play page's cards on how a game ended, and on the games that were set aside.
import { h } from "../common/dom.js";
import { count, decision, headline, reason } from "../common/words.js";

/**
 * @param {JudgedGame} game
 * @param {string[]} names
 */
export function verdictCard({ outcome, rulebook }, names) {
  return (
    outcome &&
    h(
      "section",
      { class: "card verdict" },
      h("h2", {}, headline(outcome, names)),
      h("p", {}, reason(outcome, rulebook)),
    )
  );
}

/**
 * @param {JudgedGame} game
 * @param {string[]} names
 */
export function decisionCard({ decided, moves }, names) {
  return (
    decided &&
    h(
      "section",
      { class: "card decided" },
      h("p", {}, decision(decided, moves, names)),
      h(
        "button",
        { type: "button", class: "button", id: "decided", value: decided.ply },
        "Show that position",
      ),
    )
  );
}

/**
 * @param {KeptGame[]} games
 * @param {(kept: KeptGame) => string[]} namesOf
 */
export function setAsideCard(games, namesOf) {
  const items = games.map((kept, index) => {
    const { moves, outcome } = kept.game;
    const facts = [
      kept.variation && "Variation",
      count(moves.length, "move"),
      outcome ? headline(outcome, namesOf(kept)) : "unfinished",
    ];
    const players = h("b", {}, namesOf(kept).join(" – "));
    const note = h("span", { class: "note" }, facts.filter(Boolean).join(" · "));
    return h("li", {}, h("button", { type: "button", value: index }, players, " ", note));
  });
  return (
    games.length > 0 &&
    h(
      "section",
      { class: "card" },
      h("h2", {}, "Earlier games"),
      h("ol", { class: "choices earlier" }, items),
    )
  );
}
