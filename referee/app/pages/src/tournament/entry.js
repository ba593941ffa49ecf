import { sum } from "../board/sowing.js";
import { entryLink, href } from "../common/links.js";
import { card, figures, html, nothing } from "../common/view.js";
import { duration, number, percent, points, signed, versionName } from "../common/words.js";
import { gameList } from "../game/game-list.js";
import { idName } from "../game/verdict.js";
import { PLAYING_VERSION_NOTE } from "../league/league-standings.js";
import { isLeague, rating } from "../league/league-words.js";
import { ratingHistory } from "../league/ratings.js";
import { decidingFigure, gamePoints } from "./ranking.js";
import { reasonOf, rulingList, rulingsNote } from "./ruling-list.js";
import { currentName, rulingsOnEntry, rulingsOnList, withdrawals } from "./rulings.js";
import { resultBar, table } from "./table.js";
import { versionList } from "./versions.js";

const LEAGUE_NOTE = `${PLAYING_VERSION_NOTE} The list of games has all versions.`;

/**
 * @param {Site} site
 * @returns {View}
 */
export function entryView(site) {
  const { tournament, parameters, source } = site;
  const name = currentName(tournament, parameters.get("name") ?? "");
  const standing = tournament.standings.find((each) => each.name === name);
  const own = rulingsOnEntry(tournament, name);
  const hasHistory = standing?.rank && isLeague(tournament);
  const content = html`
    <div class="stack">
      <section class="card">${standing ? profile(tournament, standing) : absence(tournament, name)}</section>
      ${hasHistory ? card("Ratings over time", ratingHistory(site, name)) : nothing}
      ${standing && standing.versions.length > 1 ? card("Versions", versionList(standing)) : nothing}
      ${own.length > 0 ? card("Rulings", rulingList(own, source.has)) : nothing}
      ${standing ? lists(site, standing, own) : nothing}
    </div>`;
  return { title: name || "Not found", content };
}

/**
 * Why a name is not in the standings.
 * @param {Tournament} tournament
 * @param {string} name
 */
function absence(tournament, name) {
  const ruling = withdrawals(tournament).find(({ entries }) => entries.includes(name));
  if (!tournament.withdrawn.includes(name)) {
    const why = name ? `This tournament has no entry “${name}”.` : "This address names no entry.";
    return html`<p class="refusal" role="alert">${why} <a href=${href("")}>See the standings</a></p>`;
  }
  const why = ruling
    ? [`This entry is withdrawn by ruling ${ruling.number}, so its games do not count. `, reasonOf(ruling)]
    : "The teacher has withdrawn this entry.";
  return html`
    <p class="eyebrow">Withdrawn</p>
    <h2 class="title">${name}</h2>
    <p class="withdrawn">${why}</p>`;
}

/**
 * @param {Tournament} tournament
 * @param {Standing} standing
 */
function profile(tournament, standing) {
  const { ranksByBuchholz } = tournament;
  const league = isLeague(tournament);
  const deciding = decidingFigure(tournament);
  const { name, games, wins, draws, losses, elo, eloMargin, meanMoveMs, longestMoveMs } = standing;
  const forfeits = Object.entries(standing.forfeits).map(
    ([fault, count]) => html`<a href=${href("games", { entry: name, fault })}>${number(count)} ${fault}</a>`,
  );
  const numbers = figures([
    games > 0 && league && ["Rating", rating(elo, eloMargin)],
    !league &&
      (ranksByBuchholz || deciding.heading !== "Points") && [deciding.heading, deciding.of(standing)],
    [ranksByBuchholz ? "Points of games" : "Points", `${points(gamePoints(standing))} of ${number(games)}`],
    standing.byes > 0 && ["Byes", standing.byes],
    standing.walkovers > 0 && ["Walkovers", standing.walkovers],
    ranksByBuchholz && ["Buchholz", number(standing.buchholz)],
    ranksByBuchholz && ["Sonneborn-Berger", number(standing.sonnebornBerger, 2)],
    games > 0 && !league && ["Elo", `${signed(elo)} ±${Math.round(eloMargin)}`],
    ["Won, drawn, lost", [wins, draws, losses].map((value) => number(value)).join(" – ")],
    meanMoveMs !== null && ["Mean move", duration(meanMoveMs)],
    longestMoveMs !== null && ["Longest move", duration(longestMoveMs)],
    ["Forfeits", forfeits.length ? html`<span class="links">${forfeits}</span>` : "None"],
  ]);
  return html`
    <p class="eyebrow">${placeOf(standing, tournament)} · ${standing.timeControl}</p>
    <h2 class="title">${name}</h2>
    <p class="note version">
      Plays as ${versionName(standing.version)}
      (<code>${standing.fingerprint}</code>)${idName(standing.idName)}
    </p>
    ${numbers} ${resultBar([wins, draws, losses])}
    ${league ? html`<p class="note">${LEAGUE_NOTE}</p>` : nothing}`;
}

/**
 * @param {Site} site
 * @param {Standing} standing
 * @param {Ruling[]} own the rulings that the page has told already
 */
function lists(site, standing, own) {
  const { tournament } = site;
  const { standings, crosstable } = tournament;
  const entry = standing.name;
  const met = crosstable[standings.indexOf(standing)].flatMap((result, i) =>
    result ? [{ ...standings[i], result }] : [],
  );
  const opponents = table(
    met,
    [
      ["#", "rank", ({ rank }) => (tournament.tune ? "" : rank || "")],
      ["Opponent", "who", ({ name }) => html`<div>${entryLink(name)}</div>`],
      [
        "W–D–L",
        "number",
        ({ name, result }) =>
          html`<a href=${href("games", { entry, opponent: name })}>${result.join("–")}</a>`,
      ],
      ["Score", "number", ({ result }) => percent(result[0] + result[1] / 2, sum(result))],
      ["Results", "range", ({ result }) => resultBar(result)],
    ],
    { label: "Results against each opponent", key: ({ name }) => name },
  );
  const names = met.map(({ name }) => name);
  const others = rulingsOnList(tournament, { entry }, names).filter((ruling) => !own.includes(ruling));
  return html`
    <div class="pair">
      <section class="card">
        <div class="heading">
          <h2>Games</h2>
          <a id="losses" href=${href("games", { entry, lost: true })}>Only its losses</a>
        </div>
        ${gameList(site, { entry }).content}
      </section>
      ${card("Against each opponent", [rulingsNote(site, others, "these results"), opponents])}
    </div>`;
}

/**
 * @param {Standing} standing
 * @param {Tournament} tournament
 */
function placeOf({ rank }, { standings, tune }) {
  if (tune) return "One side of the tuning";
  return rank ? `Place ${rank} of ${standings.filter((other) => other.rank).length}` : "A rung of the ladder";
}
