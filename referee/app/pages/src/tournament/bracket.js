import { h, patch } from "../common/dom.js";
import { entryLink, href } from "../common/links.js";
import { RulingsNote } from "./ruling-list.js";
import { rulingsOnResults } from "./rulings.js";
import { contestant, isUnplayed, stages } from "./ties.js";
import { points } from "../common/words.js";

/** @type {Record<string, string>} */
const VERDICTS = {
  points: "Won on points",
  "extra-pairs": "Won after extra pairs",
  "higher-seed": "Level, so the higher seed wins",
  bye: "Has a bye",
  walkover: "Won by walkover",
};
/** A tree of more does not fit on a screen, and its final would lie far below. */
const MOST_TIES_IN_TREE = 4;
const OVERRULED = "The next round was paired on an earlier result, and stands.";

/** @type {ViewFactory} */
export function bracketView({ source }) {
  const note = new RulingsNote(source, "this bracket");
  const content = h("div", { class: "stack" });
  return {
    title: "Bracket",
    element: h("div", { class: "stack" }, note.element, content),
    onTournament(tournament) {
      note.update(rulingsOnResults(tournament));
      patch(
        content,
        ...bracket(tournament),
        !tournament.pairings.length && h("p", { class: "empty-state" }, "No round is paired yet."),
      );
    },
  };
}

/**
 * Who won a knockout, once its final is decided.
 * @param {Tournament} tournament
 */
export function winnerCard({ bracket, pairings }) {
  if (!bracket || !pairings.length) return null;
  const rounds = stages(pairings);
  // Each round halves the ties of the first.
  const final = rounds[Math.ceil(Math.log2(rounds[0].length))]?.[0];
  if (!final?.winner) return null;
  const loser = final.winner === final.first ? final.second : final.first;
  const score = [...final.points].sort((a, b) => b - a).map(points);
  return h(
    "section",
    { class: "card verdict winner" },
    h("p", { class: "eyebrow" }, "Winner"),
    h("h2", { class: "title" }, entryLink(final.winner)),
    h(
      "p",
      {},
      loser === null
        ? "The final had no opponent. "
        : [
            `The final${isUnplayed(final) ? "" : `, ${score.join("–")}`} against `,
            entryLink(loser),
            `. ${VERDICTS[final.verdict]}. `,
          ],
      pairings.some(({ overruled }) => overruled) && "An earlier tie was overruled. ",
      h("a", { href: href("bracket") }, "See the bracket"),
    ),
  );
}

/**
 * The last rounds as a tree, and below it the earlier ones as lists, the latest first.
 * @param {Tournament} tournament
 */
function bracket({ pairings, withdrawn }) {
  /** @param {Tie[]} ties */
  const round = (ties) =>
    h(
      "section",
      { class: ties.length > MOST_TIES_IN_TREE && "early-round" },
      h("h2", {}, ties[0].stageName),
      h(
        "ol",
        {},
        ties.map((tie) => h("li", {}, box(tie, withdrawn))),
      ),
    );
  const rounds = stages(pairings);
  const last = rounds.filter((ties) => ties.length <= MOST_TIES_IN_TREE);
  const early = rounds.filter((ties) => !last.includes(ties)).reverse();
  const tree = {
    class: "bracket scroll",
    tabindex: 0,
    role: "region",
    "aria-label": "Bracket, which may scroll",
  };
  return [last.length > 0 && h("div", tree, last.map(round)), ...early.map(round)];
}

/**
 * @param {Tie} tie
 * @param {string[]} withdrawn
 */
function box(tie, withdrawn) {
  const { first, second, winner, verdict, overruled } = tie;
  const played = !isUnplayed(tie);
  const how = winner !== null ? VERDICTS[verdict] : played ? "Not decided yet" : "Nobody goes on";
  return h(
    "div",
    { class: "card tie" },
    [first, second].map(
      (name, i) =>
        name !== null &&
        h("div", { class: "line" }, contestant(name, tie, withdrawn), played && points(tie.points[i])),
    ),
    h(
      "p",
      { class: "note line" },
      h("span", {}, how),
      played && h("a", { href: href("games", { entry: first, opponent: second ?? "" }) }, "Games"),
    ),
    overruled && h("p", { class: "note" }, h("span", { class: "tag ruled" }, "overruled"), ` ${OVERRULED}`),
  );
}
