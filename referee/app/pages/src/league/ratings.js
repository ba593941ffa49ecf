import { api } from "../common/api.js";
import { href } from "../common/links.js";
import { sleep } from "../common/sleep.js";
import { card, html, nothing, ref } from "../common/view.js";
import { number } from "../common/words.js";
import { choice } from "../tournament/choice.js";
import { Room } from "../tournament/fit.js";
import { revision } from "../tournament/rulings.js";
import { table } from "../tournament/table.js";
import { isLeague, localTime, rating } from "./league-words.js";
import { ratingChart } from "./rating-chart.js";

/** The standings change with every game, and the history is much larger than they are. */
const PAUSE_MS = 5000;
const KEY =
  "Each dot is a version, at the time of its upload, and a ring marks the one that plays. The dashed lines are the rungs. An upright bar shows how far off a rating could be.";
const PLAYING = html`<span class="tag playing">playing</span>`;

/** @param {Site} site */
function fetchHistory(site) {
  const { tournament } = site;
  const stamp = `${tournament.played} ${revision(tournament)}`;
  return site.fetch("history", { key: "", stamp }, async (/** @type {LeagueHistory=} */ last) => {
    if (last) {
      do await sleep(PAUSE_MS);
      while (document.hidden);
    }
    return /** @type {Promise<LeagueHistory>} */ (api("league"));
  });
}

/**
 * A league's ratings over time, with one entry picked out. It is for a served league only.
 * @param {Site} site
 * @param {string} chosen
 * @param {(name: string) => void} [onPick]
 */
export function ratingHistory(site, chosen, onPick) {
  const { value: history, problem } = fetchHistory(site);
  const room = site.keep("chart", "", (signal) => new Room(signal));
  const playing = new Map(site.tournament.standings.map(({ name, version }) => [name, version]));
  const versions = history?.entries.find(({ name }) => name === chosen)?.versions ?? [];
  /** @param {RatedVersion} version */
  const tag = (version) => (version.number === playing.get(chosen) ? PLAYING : nothing);
  const list = table(
    versions.toReversed(),
    [
      ["Version", "number", (version) => version.number],
      ["Uploaded", "who", (version) => html`<div>${localTime(version.uploadedAt)} ${tag(version)}</div>`],
      ["Games", "number", ({ games }) => number(games)],
      ["Rating", "number strong", ({ elo, eloMargin }) => rating(elo, eloMargin)],
    ],
    { label: `The versions of ${chosen}`, key: (version) => version.number },
  );
  const isEmpty = history?.entries.every((entry) => entry.versions.length === 0);
  return html`
    <div class="stack tight">
      <p class="problem" role="alert">${problem}</p>
      <div class="rating-chart" role="img" ${ref(room.measure)}
        aria-label="The ratings of ${chosen || "all entries"} over time, among the rungs">
        ${history && room.width > 0 ? ratingChart(history, { chosen, playing, onPick }, room) : nothing}
      </div>
      <p class="note">${KEY}</p>
      ${versions.length > 0 ? list : nothing}
      ${isEmpty ? html`<p>No student's engine has a rating yet.</p>` : nothing}
    </div>`;
}

/**
 * @param {Site} site
 * @returns {View}
 */
export function ratingsView(site) {
  if (!isLeague(site.tournament))
    return {
      title: "Ratings",
      content: html`<p class="empty-state">Only a league has ratings over time.</p>`,
    };
  const names = fetchHistory(site).value?.entries.map(({ name }) => name) ?? [];
  const chosen = names.find((name) => name === site.parameters.get("name")) ?? "";
  /** @param {string} name */
  const choose = (name) => site.choose({ name });
  const options = [["", "Nobody"], ...names.map((name) => [name, name])];
  const content = html`
    <div class="highlight">
      ${choice({ label: "Highlight", name: "entry", chosen }, options, choose)}
      ${chosen ? html`<a class="button" href=${href("entry", { name: chosen })}>See its page</a>` : nothing}
    </div>
    ${ratingHistory(site, chosen, choose)}`;
  return { title: "Ratings", content: card("Ratings over time", content) };
}
