import { card, figures, h, patch } from "../common/dom.js";
import { GameList, pagesIn } from "../game/game-list.js";
import { PLAYING_VERSION_NOTE } from "../league/league-standings.js";
import { isLeague, rating } from "../league/league-words.js";
import { entryLink, href, setAddress } from "../common/links.js";
import { RatingHistory } from "../league/ratings.js";
import { rulingList, RulingsNote } from "./ruling-list.js";
import { currentName, rulingsOnEntry, rulingsOnResults, withdrawals } from "./rulings.js";
import { sum } from "../board/sowing.js";
import { gamePoints, resultBar, table } from "./standings.js";
import { idName } from "../game/verdict.js";
import { versionList } from "./versions.js";
import { duration, number, percent, points, signed, versionName } from "../common/words.js";

/**
 * @param {ViewContext} context
 * @returns {Promise<View>}
 */
export async function entryView({ source, parameters, signal }) {
  let name = parameters.get("name") ?? "";
  const [summary, versions, rulings] = [1, 2, 3].map(() => h("section", { class: "card" }));
  const opponents = h("div");
  const note = new RulingsNote(source, "the rest of the field");
  const newList = () => new GameList(source, { entry: name }, (page) => setAddress("entry", { name, page }));
  let games = newList();
  await games.open(pagesIn(parameters));
  const lists = h(
    "div",
    { class: "pair" },
    card("Games", games.element),
    card("Against each opponent", note.element, opponents),
  );
  /** @type {RatingHistory | undefined} */
  let history;
  /** @param {string} newName */
  const rename = (newName) => {
    name = newName;
    setAddress("entry", { name });
    const old = games;
    games = newList();
    old.element.replaceWith(games.element);
  };
  return {
    get title() {
      return name;
    },
    element: h("div", { class: "stack" }, summary, versions, rulings, lists),
    onTournament(tournament) {
      if (currentName(tournament, name) !== name) rename(currentName(tournament, name));
      const own = rulingsOnEntry(tournament, name);
      rulings.hidden = own.length === 0;
      patch(rulings, h("h2", {}, "Rulings"), rulingList(own, source.has));
      const index = tournament.standings.findIndex((standing) => standing.name === name);
      lists.hidden = index < 0;
      versions.hidden = index < 0 || tournament.standings[index].versions.length < 2;
      if (index < 0) return patch(summary, ...absence(tournament, name));
      patch(summary, ...profile(tournament, tournament.standings[index]));
      patch(versions, h("h2", {}, "Versions"), ...versionList(tournament.standings[index]));
      note.update(rulingsOnResults(tournament, [name]).filter((ruling) => !own.includes(ruling)));
      patch(opponents, opponentsTable(tournament, index));
      games.follow(tournament);
      if (!isLeague(tournament) || !tournament.standings[index].rank) return;
      if (!history)
        summary.after(card("Ratings over time", (history = new RatingHistory(name, signal)).element));
      history.refresh();
    },
  };
}

/**
 * Why a name is not in the standings.
 * @param {Tournament} tournament
 * @param {string} name
 */
function absence(tournament, name) {
  const ruling = withdrawals(tournament).find(({ entries }) => entries.includes(name));
  if (isLeague(tournament) && tournament.withdrawn.includes(name)) {
    return [
      h("h2", { class: "title" }, name),
      h("p", { class: "withdrawn" }, "The teacher has withdrawn this entry."),
    ];
  }
  if (!ruling) {
    const all = h("a", { href: href("") }, "See the standings");
    return [h("p", { class: "refusal", role: "alert" }, `This tournament has no entry “${name}”. `, all)];
  }
  return [
    h("p", { class: "eyebrow" }, "Withdrawn"),
    h("h2", { class: "title" }, name),
    h(
      "p",
      { class: "withdrawn" },
      `This entry is withdrawn by ruling ${ruling.number}, so its games do not count. `,
      ruling.reason ? ["Reason: ", h("bdi", {}, ruling.reason)] : "No reason was given.",
    ),
  ];
}

/**
 * @param {Tournament} tournament
 * @param {Standing} standing
 */
function profile(tournament, standing) {
  const { standings, ranksByBuchholz } = tournament;
  const league = isLeague(tournament);
  const { name, games, wins, draws, losses, elo, eloMargin, meanMoveMs, longestMoveMs } = standing;
  const forfeits = Object.entries(standing.forfeits).map(([fault, count]) =>
    h("a", { href: href("games", { entry: name, fault }) }, `${number(count)} ${fault}`),
  );
  return [
    h("p", { class: "eyebrow" }, `${placeOf(standing, standings)} · ${standing.timeControl}`),
    h("h2", { class: "title" }, name),
    h(
      "p",
      { class: "note version" },
      `Plays as ${versionName(standing.version)} (`,
      h("code", {}, standing.fingerprint),
      ")",
      idName(standing.idName),
    ),
    figures([
      games > 0 && league && ["Rating", rating(elo, eloMargin)],
      ranksByBuchholz && ["Points", points(standing.points)],
      [ranksByBuchholz ? "Points of games" : "Points", `${points(gamePoints(standing))} of ${number(games)}`],
      standing.byes > 0 && ["Byes", standing.byes],
      standing.walkovers > 0 && ["Walkovers", standing.walkovers],
      ranksByBuchholz && ["Buchholz", number(standing.buchholz)],
      ranksByBuchholz && ["Sonneborn-Berger", number(standing.sonnebornBerger, 2)],
      games > 0 && !league && ["Elo", `${signed(elo)} ±${Math.round(eloMargin)}`],
      ["Won, drawn, lost", [wins, draws, losses].map((value) => number(value)).join(" – ")],
      meanMoveMs !== null && ["Mean move", duration(meanMoveMs)],
      longestMoveMs !== null && ["Longest move", duration(longestMoveMs)],
      ["Forfeits", forfeits.length ? h("span", { class: "links" }, forfeits) : "None"],
    ]),
    resultBar([wins, draws, losses]),
    league && h("p", { class: "note" }, PLAYING_VERSION_NOTE, " The list of games has all versions."),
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
        standings[i].rank || "",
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

/**
 * @param {Standing} standing
 * @param {Standing[]} standings
 */
function placeOf({ rank }, standings) {
  return rank ? `Place ${rank} of ${standings.filter((other) => other.rank).length}` : "A rung of the ladder";
}
