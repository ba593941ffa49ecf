import { card, figures, h, patch } from "./dom.js";
import { GameList } from "./games.js";
import { entryLink, href } from "./links.js";
import { sum } from "./sowing.js";
import { resultBar, table } from "./standings.js";
import { duration, number, percent, points, signed } from "./words.js";

/** @type {ViewFactory} */
export function entryView({ source, parameters }) {
  const name = parameters.get("name") ?? "";
  const [summary, opponents] = [h("section", { class: "card" }), h("div")];
  const games = new GameList(source, { entry: name });
  const lists = h(
    "div",
    { class: "pair" },
    card("Against each opponent", opponents),
    card("Games", games.element),
  );
  return {
    title: name,
    element: h("div", { class: "stack" }, summary, lists),
    onTournament(tournament) {
      const index = tournament.standings.findIndex((standing) => standing.name === name);
      lists.hidden = index < 0;
      if (index < 0)
        return patch(summary, h("p", { role: "alert" }, `This tournament has no entry “${name}”.`));
      patch(
        summary,
        h(
          "p",
          { class: "eyebrow" },
          `Place ${tournament.standings[index].rank} of ${tournament.standings.length} · ${tournament.standings[index].timeControl}`,
        ),
        ...profile(tournament.standings[index]),
      );
      patch(opponents, opponentsTable(tournament, index));
      games.follow(tournament);
    },
  };
}

/** @param {Standing} standing */
function profile(standing) {
  const { name, games, wins, draws, losses, elo, eloMargin, meanMoveMs, longestMoveMs } = standing;
  const forfeits = Object.entries(standing.forfeits).map(([kind, count]) => `${number(count)} ${kind}`);
  return [
    h("h2", { class: "title" }, name),
    figures([
      ["Points", `${points(standing.points)} of ${number(games)}`],
      games > 0 && ["Elo", `${signed(elo)} ±${Math.round(eloMargin)}`],
      ["Won, drawn, lost", [wins, draws, losses].map((value) => number(value)).join(" – ")],
      meanMoveMs !== null && ["Mean move", duration(meanMoveMs)],
      longestMoveMs !== null && ["Longest move", duration(longestMoveMs)],
      [
        "Forfeits",
        forfeits.length
          ? h("a", { href: href("games", { entry: name, forfeits: true }) }, forfeits.join(", "))
          : "None",
      ],
    ]),
    resultBar([wins, draws, losses]),
  ];
}

/**
 * @param {Tournament} tournament
 * @param {number} index
 */
function opponentsTable({ standings, crosstable }, index) {
  const rows = crosstable[index].flatMap((result, i) => {
    if (!result) return [];
    const [entry, opponent] = [standings[index].name, standings[i].name];
    const link = h("a", { href: href("games", { entry, opponent }) }, result.join("–"));
    return [
      [
        standings[i].rank,
        h("div", {}, entryLink(opponent)),
        link,
        percent(result[0] + result[1] / 2, sum(result)),
        resultBar(result),
      ],
    ];
  });
  const columns = [
    ["#", "rank"],
    ["Opponent", "who"],
    ["W–D–L", "number"],
    ["Score", "number"],
    ["Results", "range"],
  ];
  return table("Results against each opponent", columns, rows);
}
