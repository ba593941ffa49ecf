// Where a student asks for a few games against a rung or an alias.
import { localTime } from "../league/league-words.js";
import { ownSide, replays } from "./own-games.js";
import { isUnderWay, outcome, request } from "../league/requests.js";
import { html, nothing, repeat } from "../common/view.js";
import { count, points } from "../common/words.js";
/** @import { PrivatePage } from "../league/private-page.js" */

const CHALLENGE = "challenge";

/** It stays on offer when it stops playing, or the list would fall back to an opponent that nobody chose. */
let chosen = "";

/** @param {PrivatePage<StudentPage>} frame */
export function challengeCard(frame) {
  const { alias, versions, opponents, challenges, limits } = frame.page;
  const canAsk = versions.some(({ playing }) => playing) && opponents.length > 0;
  if (!canAsk && challenges.length === 0) return nothing;
  const key = (/** @type {Challenge} */ { askedAt, opponent }) => `${askedAt} ${opponent}`;
  return html`
    <section class="card" id="challenges">
      <h2>Challenge an engine</h2>
      <p>A challenge is ${count(limits.challengeGames, "game")}. You have
        ${count(limits.challengesLeft, "challenge")} left, and each one that you use comes back after 24 hours.</p>
      ${canAsk ? form(frame) : nothing}
      ${outcome(CHALLENGE)}
      <ol class="rows">${repeat(challenges.toReversed(), key, (challenge) => row(challenge, alias))}</ol>
    </section>`;
}

/** @param {PrivatePage<StudentPage>} frame */
function form(frame) {
  const { opponents, rungs, limits } = frame.page;
  const ladder = rungs.map(({ name }) => name).filter((name) => opponents.includes(name));
  chosen ||= ladder[0] ?? opponents[0];
  const onChange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => (chosen = target.value);
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  const ask = (event) => {
    event.preventDefault();
    const opponent = new FormData(event.target).get("opponent");
    request(CHALLENGE, async () => {
      await frame.change("challenges", { opponent });
      return `You have challenged ${opponent}.`;
    });
  };
  return html`
    <form class="inline-form" @submit=${ask}>
      <label>Opponent
        <select name="opponent" @change=${onChange}>
          ${group("Rungs", ladder)}
          ${group(
            "Other engines",
            opponents.filter((name) => !ladder.includes(name)),
          )}
          ${group("No longer playing", chosen && !opponents.includes(chosen) ? [chosen] : [])}
        </select>
      </label>
      <button class="button" aria-disabled=${limits.challengesLeft === 0 || isUnderWay(CHALLENGE)}>
        Ask for games
      </button>
    </form>`;
}

/**
 * @param {string} label
 * @param {string[]} names
 */
function group(label, names) {
  if (names.length === 0) return nothing;
  const option = (/** @type {string} */ name) =>
    html`<option value=${name} ?selected=${name === chosen}>${name}</option>`;
  return html`<optgroup label=${label}>${repeat(names, (name) => name, option)}</optgroup>`;
}

/**
 * @param {Challenge} challenge
 * @param {string} alias
 */
function row(challenge, alias) {
  const { opponent, version, askedAt, games } = challenge;
  return html`
    <li>
      <p>Version ${version} against <bdi>${opponent}</bdi>${games.length > 0 ? score(games, alias) : nothing}</p>
      <p class="note">${localTime(askedAt)} · ${progress(challenge)}</p>
      ${games.length > 0 ? html`<details><summary>See the games</summary>${replays(games)}</details>` : nothing}
    </li>`;
}

/**
 * @param {GameRow[]} games
 * @param {string} alias
 */
function score(games, alias) {
  const won = games.filter((game) => game.winner === ownSide(game, alias)).length;
  const drawn = games.filter(({ winner }) => winner === "draw").length;
  return html`: <b class="score">${points(won + drawn / 2)} of ${count(games.length, "point")}</b>`;
}

/** @param {Challenge} challenge */
function progress({ gamesLeft, lapsed, games }) {
  if (!lapsed) return gamesLeft > 0 ? `${count(gamesLeft, "game")} to go` : "finished";
  const ending = games.length > 0 ? "cut short" : "not played";
  return `${ending}, since one of the two versions no longer plays. You have this challenge back.`;
}
