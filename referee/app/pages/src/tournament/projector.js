import { entryLink, href } from "../common/links.js";
import { card, guard, html, nothing, ref, repeat } from "../common/view.js";
import { count, signed } from "../common/words.js";
import { gameRows } from "../game/game-list.js";
import { isLeague } from "../league/league-words.js";
import { endCard } from "./end-card.js";
import { fitBoards, fitLeaders, lineEms, Room } from "./fit.js";
import { liveBoards } from "./live.js";
import { decidingFigure, orderNote, place } from "./ranking.js";
import { reasonOf } from "./ruling-list.js";
import { stateWords } from "./run-state.js";
import { sprtCard } from "./sprt.js";
import { tuningCard } from "./tuning.js";

const MOST_RULINGS = 3;
/** As in live.css. A phone scrolls instead. */
const FILLS_WINDOW = matchMedia("(min-width: 901px)");

/**
 * The big screen: the games in progress beside the standings, and at the end the winner. It all
 * fits the window, unless that is a phone's.
 * @param {Site} site
 * @returns {View}
 */
export function projectorView(site) {
  const { tournament, live } = site;
  const { running, sprt, tune } = tournament;
  const [stage, list] = ["stage", "list"].map((slot) => site.keep(slot, "", (signal) => new Room(signal)));
  const isWaiting = running && live.length === 0;
  const news = () => (isWaiting ? waiting(tournament) : running ? nothing : endCard(tournament));
  // Which side of a tuning leads means nothing, and a test is decided by its LLR.
  const panel = () =>
    tune ? tuningCard(site, tune) : sprt ? sprtCard(site, sprt) : leaders(tournament, list);
  const content = html`
    <div class="projector ${running ? "" : "over"} ${tune || sprt ? "charted" : ""}">
      <div class="stage" ${ref(stage.measure)}>
        ${liveBoards(site, live, fitBoards(stage, live.length))}
        ${guard([tournament, isWaiting], news)}
      </div>
      ${guard([tournament, list.width, list.height], () => [panel(), latestRulings(tournament)])}
    </div>`;
  return { title: running ? "Live" : "Big screen", content, showsBoards: true };
}

/**
 * What stands in for the boards: before the first game, and for a run in another process.
 * @param {Tournament} tournament
 */
function waiting(tournament) {
  const { latest, state } = tournament;
  const { explanation } = stateWords(tournament);
  if (latest.length === 0) return html`<p class="empty-state">${explanation || "No game has ended yet."}</p>`;
  return html`
    <div class="stack">
      ${state === "idle" ? html`<p class="card idle">${explanation}</p>` : nothing}
      ${card("Latest games", gameRows(latest, tournament))}
    </div>`;
}

/**
 * @param {Tournament} tournament
 * @param {Room} room
 */
function leaders(tournament, room) {
  const { standings, state } = tournament;
  const deciding = decidingFigure(tournament);
  const ems = lineEms(
    standings.map(({ name }) => name),
    standings.map(deciding.of),
  );
  const { shown, style, withRatings } = FILLS_WINDOW.matches
    ? fitLeaders(room, standings.length, ems)
    : { shown: standings.length, style: "", withRatings: true };
  /** @param {Standing} standing */
  const line = (standing) => {
    const { rank, name, games, elo } = standing;
    const rating = games > 0 && !isLeague(tournament) ? signed(elo) : "";
    return html`<li>${[
      rank ? place(standing, tournament) : html`<small class="role">rung</small>`,
      entryLink(name),
      html`<b>${deciding.of(standing)}</b><small class="elo">${rating}</small>`,
    ]}</li>`;
  };
  const left = standings.length - shown;
  const rated = withRatings && !isLeague(tournament);
  return html`
    <section class="card leaderboard" .style=${`--line-ems: ${ems.needed}`}>
      <h2>${state === "finished" ? "Final standings" : "Standings"}</h2>
      <ol class="leaders ${rated ? "" : "crowded"}" aria-label="Standings" .style=${style}
        ${ref(room.measure)}>${repeat(standings.slice(0, shown), ({ name }) => name, line)}</ol>
      <p class="note">
        ${orderNote(tournament)} <a href=${href("")}>${left > 0 ? `See ${left} more` : "All figures"}</a>
      </p>
    </section>`;
}

/**
 * The latest rulings, since each can change the podium while everybody looks.
 * @param {Tournament} tournament
 */
function latestRulings({ rulings }) {
  const inForce = rulings.filter(({ undone }) => !undone);
  if (inForce.length === 0) return nothing;
  const earlier = inForce.length - MOST_RULINGS;
  const lines = inForce
    .slice(-MOST_RULINGS)
    .reverse()
    .map((ruling) => html`<p><b>Ruling ${ruling.number}:</b> ${ruling.text} ${reasonOf(ruling)}</p>`);
  return html`
    <section class="rulings-note" aria-label="Latest rulings">
      ${lines}
      ${earlier > 0 ? html`<p><a href=${href("")}>See ${count(earlier, "earlier ruling")}</a></p>` : nothing}
    </section>`;
}
