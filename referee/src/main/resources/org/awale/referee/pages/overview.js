import { crosstable } from "./crosstable.js";
import { card, figures, h, patch } from "./dom.js";
import { gameRow } from "./games.js";
import { href } from "./links.js";
import { LiveBoards } from "./live.js";
import { sum } from "./sowing.js";
import { SprtCard } from "./sprt.js";
import { standingsTable } from "./standings.js";
import { number, percent, signed } from "./words.js";

const MOST_BOARDS = 2;
const MOST_CROSSTABLE_ENTRIES = 10;

/** @type {ViewFactory} */
export function overview({ signal }) {
  const boards = new LiveBoards(MOST_BOARDS, signal);
  const latest = h("ol", { class: "games" });
  const [tables, numbers, left] = [h("div", { class: "stack" }), h("div"), h("div", { class: "stack" })];
  left.append(tables);
  const right = h("div", { class: "stack" }, card("Latest games", latest), card("In figures", numbers));
  /** @type {SprtCard | undefined} */
  let test;
  return {
    title: "Standings",
    element: h("div", { class: "stack" }, boards.element, h("div", { class: "pair lopsided" }, left, right)),
    onLive: (games) => boards.update(games),
    onTournament(tournament) {
      const { standings, sprt, played, scheduled } = tournament;
      const fits = standings.length > 2 && standings.length <= MOST_CROSSTABLE_ENTRIES;
      patch(
        tables,
        card("Standings", standingsTable(standings)),
        fits && card("Crosstable", crosstable(tournament)),
      );
      patch(numbers, totals(tournament));
      patch(
        latest,
        ...tournament.latest.map(gameRow),
        !played && h("li", { class: "note" }, "None has ended yet."),
      );
      if (sprt && !test) left.prepend((test = new SprtCard(signal)).element);
      if (sprt) test?.update(sprt, played >= scheduled);
    },
  };
}

/** @param {Tournament} tournament */
function totals({ standings, played, duplicates, firstMove }) {
  const forfeits = sum(standings.flatMap((standing) => Object.values(standing.forfeits)));
  return figures([
    ["Draws", percent(sum(standings.map(({ draws }) => draws)) / 2, played)],
    ["Forfeits", forfeits ? h("a", { href: href("games", { forfeits: true }) }, number(forfeits)) : 0],
    ["Duplicate games", number(duplicates)],
    played > 0 && ["South's edge, in Elo", `${signed(firstMove.elo)} ±${Math.round(firstMove.eloMargin)}`],
  ]);
}
