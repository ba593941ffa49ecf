import { card, h, patch } from "../common/dom.js";
import { isLeague } from "../league/league-words.js";
import { entryLink, href } from "../common/links.js";
import { nameLabel } from "../common/names.js";
import { RulingsNote } from "./ruling-list.js";
import { rulingsOnResults } from "./rulings.js";
import { sum } from "../board/sowing.js";
import { points } from "../common/words.js";

const LEAGUE_NOTE =
  "Only games between the versions that play now are counted here. The lists of games have all versions.";
const MOST_NAMED_COLUMNS = 5;
const LONGEST_COLUMN_NAME = 12;
const MOST_ROOMY_ENTRIES = 16;

/** @param {Tournament} tournament */
export function crosstable({ standings, crosstable: results }) {
  const dense = standings.length > MOST_ROOMY_ENTRIES;
  const named =
    standings.length <= MOST_NAMED_COLUMNS &&
    standings.every(({ name }) => name.length <= LONGEST_COLUMN_NAME);
  const head = standings.map(({ name }, i) =>
    h(
      "th",
      { scope: "col", title: name, "aria-label": name },
      // In a large field, the row that a number stands for is out of sight.
      dense && h("div", { class: "upright" }, nameLabel(name)),
      named ? nameLabel(name) : i + 1,
    ),
  );
  const rows = standings.map(({ name }, i) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("div", {}, h("span", { class: "place" }, i + 1), entryLink(name))),
      results[i].map((result, j) =>
        result ? cell(name, standings[j].name, result) : h("td", { class: i === j && "self" }),
      ),
    ),
  );
  const grid = h(
    "table",
    {
      class: `crosstable ${dense ? "dense" : ""}`,
      "aria-label": "Crosstable",
    },
    h("thead", {}, h("tr", {}, h("td"), head)),
    h("tbody", {}, rows),
  );
  return h(
    "div",
    {
      class: `scroll ${dense ? "both-ways" : ""}`,
      tabindex: 0,
      role: "region",
      "aria-label": "Crosstable, which may scroll",
    },
    grid,
  );
}

/**
 * @param {string} entry
 * @param {string} opponent
 * @param {number[]} result
 */
function cell(entry, opponent, result) {
  const [wins, draws, losses] = result;
  const lead = (wins - losses) / sum(result);
  const link = {
    href: href("games", { entry, opponent }),
    title: `${entry} against ${opponent}: ${wins} won, ${draws} drawn, ${losses} lost`,
    // An entry's page has the same links, without thousands of stops for Tab.
    tabindex: -1,
  };
  const style = `--lead: ${Math.round(100 * Math.abs(lead))}%`;
  return h("td", { class: lead > 0 ? "win" : "loss", style }, h("a", link, points(wins + draws / 2)));
}

/** @type {ViewFactory} */
export function crosstableView({ source }) {
  const grid = h("div");
  const rulings = new RulingsNote(source, "this table");
  const note = "The points that each row took from each column. A cell opens those games.";
  return {
    title: "Crosstable",
    element: card("Crosstable", h("p", { class: "note" }, note), rulings.element, grid),
    onTournament(tournament) {
      rulings.update(rulingsOnResults(tournament));
      patch(grid, crosstable(tournament), isLeague(tournament) && h("p", { class: "note" }, LEAGUE_NOTE));
    },
  };
}
