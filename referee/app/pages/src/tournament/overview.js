import { sum } from "../board/sowing.js";
import { entryLink, entryLinks, href } from "../common/links.js";
import { card, figures, guard, html, nothing } from "../common/view.js";
import { number, percent, signed } from "../common/words.js";
import { gameRows } from "../game/game-list.js";
import { leagueStandings } from "../league/league-standings.js";
import { isLeague } from "../league/league-words.js";
import { crosstable } from "./crosstable.js";
import { endCard } from "./end-card.js";
import { liveBoards } from "./live.js";
import { rankingNote } from "./ranking.js";
import { rulingList } from "./ruling-list.js";
import { found, query, searchBox } from "./search.js";
import { sprtCard } from "./sprt.js";
import { standingsTable } from "./standings.js";
import { tuningCard } from "./tuning.js";

const MOST_BOARDS = 2;
const MOST_CROSSTABLE_ENTRIES = 10;

/**
 * @param {Site} site
 * @returns {View}
 */
export function overview(site) {
  const { tournament } = site;
  const games = site.live.slice(0, MOST_BOARDS);
  // The clocks redraw the page ten times a second, and the results change far less often.
  const content = html`
    <div class="stack">
      ${liveBoards(site, games, `--columns: ${games.length}`)}
      ${guard([tournament, query(site)], () => results(site))}
    </div>`;
  return { title: tournament.tune ? "Tuning" : "Standings", content, showsBoards: true };
}

/** @param {Site} site */
function results(site) {
  const { tournament, source } = site;
  const { standings, rulings, sprt, tune, latest } = tournament;
  // In a league, some pairs meet a hundred times and others never, so their points do not compare.
  const fits = !isLeague(tournament) && standings.length > 2 && standings.length <= MOST_CROSSTABLE_ENTRIES;
  const none = html`<p class="note">None has ended yet.</p>`;
  return html`
    <div class="pair lopsided">
      <div class="stack">
        ${endCard(tournament)}
        ${sprt ? sprtCard(site, sprt) : nothing}
        ${tune ? tuningCard(site, tune) : standingsCard(site)}
        ${fits ? card("Crosstable", crosstable(tournament)) : nothing}
      </div>
      <div class="stack">
        ${rulings.length > 0 ? card("Rulings", rulingList(rulings, source.has)) : nothing}
        ${card("Latest games", latest.length > 0 ? gameRows(latest, tournament) : none)}
        ${card("In figures", totals(tournament))}
      </div>
    </div>`;
}

/** @param {Site} site */
function standingsCard(site) {
  const { tournament } = site;
  const { standings, withdrawn } = tournament;
  const rows = found(site, standings, ({ name }) => [name]);
  const search = searchBox(site, rows.length);
  if (isLeague(tournament)) return card("Standings", [search, leagueStandings(tournament, rows)]);
  return card("Standings", [
    html`<p class="note ranking">${rankingNote(tournament)}</p>`,
    search,
    standingsTable(tournament, rows),
    withdrawn.length > 0
      ? html`<p class="withdrawn"><b>Withdrawn: </b>${entryLinks(withdrawn)}. Their games do not count.</p>`
      : nothing,
    standings.filter(({ doubtfulOptions }) => doubtfulOptions.length > 0).map(optionsNote),
  ]);
}

/** @param {Standing} standing */
function optionsNote({ name, doubtfulOptions }) {
  const doubt = `may have played without its setting of ${doubtfulOptions.join(", ")}. See results.json.`;
  return html`<p class="withdrawn"><b>Warning: </b>${entryLink(name)} ${doubt}</p>`;
}

/** @param {Tournament} tournament */
function totals(tournament) {
  const { standings, played, duplicates, forfeitedGames, firstMove } = tournament;
  // A league's standings leave out the games of earlier versions, and it looks for no duplicates.
  const whole = !isLeague(tournament);
  const byBoth = sum(standings.flatMap((standing) => Object.values(standing.forfeits))) - forfeitedGames;
  const all = html`<a href=${href("games", { forfeits: true })}>${number(forfeitedGames)}</a>`;
  return figures([
    whole
      ? ["Draws", percent(sum(standings.map(({ draws }) => draws)) / 2, played)]
      : ["Games", number(played)],
    ["Forfeited games", forfeitedGames > 0 ? all : 0],
    whole && byBoth > 0 && ["Forfeited by both", number(byBoth)],
    whole && ["Duplicate games", number(duplicates)],
    played > 0 && ["South's edge, in Elo", `${signed(firstMove.elo)} ±${Math.round(firstMove.eloMargin)}`],
  ]);
}
