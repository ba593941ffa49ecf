import { crosstable } from "./crosstable.js";
import { card, figures, h, patch } from "../common/dom.js";
import { gameRow } from "../game/game-row.js";
import { leagueStandings, leagueTotals } from "../league/league-standings.js";
import { isLeague } from "../league/league-words.js";
import { entryLink, href } from "../common/links.js";
import { LiveBoards } from "./live.js";
import { rulingList } from "./ruling-list.js";
import { endCard } from "./run-state.js";
import { sum } from "../board/sowing.js";
import { SprtCard } from "./sprt.js";
import { standingsTable, BUCHHOLZ_NOTE } from "./standings.js";
import { TuningCard } from "./tuning.js";
import { number, percent, signed } from "../common/words.js";

const MOST_BOARDS = 2;
const MOST_CROSSTABLE_ENTRIES = 10;

/** @type {ViewFactory} */
export function overview({ source, rulebook, signal }) {
  const boards = new LiveBoards(MOST_BOARDS, rulebook, signal);
  const latest = h("ol", { class: "games" });
  const [tables, numbers, left] = [h("div", { class: "stack" }), h("div"), h("div", { class: "stack" })];
  const end = h("div");
  left.append(end, tables);
  const rulings = h("section", { class: "card" });
  const right = h(
    "div",
    { class: "stack" },
    rulings,
    card("Latest games", latest),
    card("In figures", numbers),
  );
  /** @type {SprtCard | undefined} */
  let test;
  /** @type {TuningCard | undefined} */
  let tuning;
  return {
    title: "Standings",
    element: h("div", { class: "stack" }, boards.element, h("div", { class: "pair lopsided" }, left, right)),
    onLive: (games) => boards.update(games),
    onTournament(tournament) {
      const { standings, ranksByBuchholz, withdrawn, sprt, tune, played } = tournament;
      // In a league, some pairs meet a hundred times and others never, so their points do not compare.
      const fits =
        !isLeague(tournament) && standings.length > 2 && standings.length <= MOST_CROSSTABLE_ENTRIES;
      const ending = endCard(tournament);
      boards.element.hidden = !tournament.running;
      end.hidden = !ending;
      patch(end, ending);
      patch(
        tables,
        isLeague(tournament)
          ? leagueStandings(tournament)
          : card(
              "Standings",
              standingsTable(tournament),
              ranksByBuchholz && h("p", { class: "note" }, BUCHHOLZ_NOTE),
              withdrawn.length > 0 && withdrawnNote(withdrawn),
              ...standings.filter(({ doubtfulOptions }) => doubtfulOptions.length > 0).map(optionsNote),
            ),
        fits && card("Crosstable", crosstable(tournament)),
      );
      rulings.hidden = tournament.rulings.length === 0;
      patch(rulings, h("h2", {}, "Rulings"), rulingList(tournament.rulings, source.has));
      patch(numbers, isLeague(tournament) ? leagueTotals(tournament) : totals(tournament));
      patch(
        latest,
        ...tournament.latest.map((game) => gameRow(game, tournament.rulings)),
        !played && h("li", { class: "note" }, "None has ended yet."),
      );
      if (sprt && !test) tables.before((test = new SprtCard(signal)).element);
      if (sprt) test?.update(sprt, tournament);
      // Which side of a tuning leads means nothing.
      tables.hidden = Boolean(tune);
      if (tune && !tuning) tables.before((tuning = new TuningCard(tune, signal)).element);
      if (tune) tuning?.update(tune);
    },
  };
}

/** @param {Standing} standing */
function optionsNote({ name, doubtfulOptions }) {
  const doubt = ` may have played without its setting of ${doubtfulOptions.join(", ")}. See results.json.`;
  return h("p", { class: "withdrawn" }, h("b", {}, "Warning: "), entryLink(name), doubt);
}

/** @param {string[]} names */
function withdrawnNote(names) {
  const links = names.flatMap((name, i) => [i > 0 && ", ", entryLink(name)]);
  return h("p", { class: "withdrawn" }, h("b", {}, "Withdrawn: "), links, ". Their games do not count.");
}

/** @param {Tournament} tournament */
function totals({ standings, played, duplicates, forfeitedGames, firstMove }) {
  const forfeits = sum(standings.flatMap((standing) => Object.values(standing.forfeits)));
  const byBoth = forfeits - forfeitedGames;
  const all = h("a", { href: href("games", { forfeits: true }) }, number(forfeitedGames));
  return figures([
    ["Draws", percent(sum(standings.map(({ draws }) => draws)) / 2, played)],
    ["Forfeited games", forfeitedGames > 0 ? all : 0],
    byBoth > 0 && ["Forfeited by both", number(byBoth)],
    ["Duplicate games", number(duplicates)],
    played > 0 && ["South's edge, in Elo", `${signed(firstMove.elo)} ±${Math.round(firstMove.eloMargin)}`],
  ]);
}
