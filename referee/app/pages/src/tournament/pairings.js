import { card, h, patch } from "../common/dom.js";
import { href } from "../common/links.js";
import { RulingsNote } from "./ruling-list.js";
import { rulingsOnResults } from "./rulings.js";
import { standingsTable, BUCHHOLZ_NOTE } from "./standings.js";
import { contestant, isUnplayed, stages } from "./ties.js";
import { points } from "../common/words.js";

/** @type {ViewFactory} A Swiss's rounds, the latest first, and the tie-breaks that they add up to. */
export function pairingsView({ source }) {
  const note = new RulingsNote(source, "these pairings or their results");
  const [rounds, tieBreaks] = [h("div", { class: "stack" }), h("section", { class: "card tie-breaks" })];
  return {
    title: "Pairings",
    element: h("div", { class: "stack" }, note.element, h("div", { class: "pair" }, rounds, tieBreaks)),
    onTournament(tournament) {
      const { pairings, withdrawn } = tournament;
      patch(
        tieBreaks,
        h("h2", {}, "Points and tie-breaks"),
        h("p", { class: "note" }, BUCHHOLZ_NOTE),
        standingsTable(tournament),
      );
      note.update(rulingsOnResults(tournament));
      const cards = stages(pairings).map((ties) =>
        card(
          ties[0].stageName,
          h(
            "ol",
            { class: "pairings" },
            ties.map((tie) => row(tie, withdrawn)),
          ),
        ),
      );
      patch(
        rounds,
        ...cards.reverse(),
        !pairings.length && h("p", { class: "empty-state" }, "No round is paired yet."),
      );
    },
  };
}

/**
 * @param {Tie} tie
 * @param {string[]} withdrawn
 */
function row(tie, withdrawn) {
  const { first, second, verdict, winner } = tie;
  const score = tie.points.map(points).join("–");
  const games = href("games", { entry: first, opponent: second ?? "" });
  return h(
    "li",
    {},
    contestant(first, tie, withdrawn),
    isUnplayed(tie) ? h("span", { class: "score" }, verdict) : h("a", { class: "score", href: games }, score),
    second !== null && contestant(second, tie, withdrawn),
    isUnplayed(tie) && winner !== null && h("p", { class: "note" }, "2 points for ", h("bdi", {}, winner)),
    verdict === "pending" && h("p", { class: "note" }, "Not decided yet"),
  );
}
