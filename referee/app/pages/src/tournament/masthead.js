import { href } from "../common/links.js";
import { rulesLink } from "../common/rules-text.js";
import { html, nothing } from "../common/view.js";
import { count, duration, number } from "../common/words.js";
import { isLeague } from "../league/league-words.js";
import { isOver, stateWords } from "./run-state.js";

const OFFLINE =
  "The server does not answer. These are the last results that it sent, and the page goes on by itself when it is back.";

/**
 * The head of a tournament's pages: its name, how far it is, and the tabs.
 * @param {Tournament} tournament
 * @param {string} route the view that is open
 * @param {boolean} connected
 */
export function masthead(tournament, route, connected) {
  const { name, format, rulebook, timeControl, standings, running, bracket, pairings, tune } = tournament;
  const field = standings.filter(({ rank }) => rank > 0 || !isLeague(tournament));
  const kind = tune ? "tuning" : `${field.length === 1 ? "1 entry" : `${field.length} entries`} · ${format}`;
  const tabs = [
    ["", tune ? "Tuning" : "Standings"],
    ["live", running ? "Live" : "Big screen"],
    ...(bracket ? [["bracket", "Bracket"]] : pairings.length ? [["pairings", "Pairings"]] : []),
    ...(isLeague(tournament) ? [["ratings", "Ratings"]] : []),
    ...(tune ? [] : [["crosstable", "Crosstable"]]),
    ["games", "Games"],
  ].map(
    ([to, label]) => html`<a href=${href(to)} aria-current=${to === route ? "page" : nothing}>${label}</a>`,
  );
  return html`
    <header class="masthead">
      <div class="heading">
        <div>
          <h1>${name}</h1>
          <p class="note">${kind} · ${timeControl ?? "mixed time controls"} · ${rulesLink(rulebook)}</p>
        </div>
        ${progress(tournament, connected)}
      </div>
      <nav aria-label="Pages">${tabs}</nav>
      <p class="problem offline" role="status">${connected ? nothing : OFFLINE}</p>
    </header>`;
}

/**
 * @param {Tournament} tournament
 * @param {boolean} connected
 */
function progress(tournament, connected) {
  const { played, scheduled, running, secondsLeft, sprt } = tournament;
  const hasTotal = !isOver(tournament) && !isLeague(tournament);
  const state = running && !connected ? "Offline" : stateWords(tournament).label;
  const left =
    state === "Live" && secondsLeft !== null
      ? ` · ${sprt ? "at most" : "about"} ${duration(1000 * Math.max(1, secondsLeft))} left`
      : "";
  const games = !hasTotal ? count(played, "game") : `${number(played)} of ${count(scheduled, "game")}${left}`;
  const kind = state === "Live" ? "state live" : "state";
  const bar = html`<progress max=${scheduled} value=${played} aria-label="Games played"></progress>`;
  return html`
    <div class="progress">
      <p><span class=${kind}>${state}</span><span id="played">${games}</span></p>
      ${hasTotal ? bar : nothing}
    </div>`;
}
