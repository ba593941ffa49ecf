// Says in plain words whether a student's version is better than the one before it.
import { html, nothing } from "../common/view.js";
import { rating } from "../league/league-words.js";
import { count } from "../common/words.js";

/** At this chance the 95% margin of the difference leaves out zero. */
const SURE = 0.975;
const LIKELY = 0.85;

/** @param {StudentPage} page */
export function comparisonCard({ comparison, versions }) {
  const playing = versions.find((version) => version.playing);
  if (!playing) return nothing;
  const { headline, sentences } = comparison ? compared(comparison) : alone(playing);
  const latest = versions.length;
  return html`
    <section class="card" id="comparison">
      <p class="eyebrow">Is it better?</p>
      <h2>${headline}</h2>
      <p>${sentences.join(" ")}</p>
      ${
        latest === playing.number
          ? nothing
          : html`
        <p class="note">This is about version ${playing.number}, because your latest upload, version ${latest},
          is not playing.</p>`
      }
    </section>`;
}

/** @param {Comparison} comparison */
function compared({ newer, older, elo, eloMargin, chanceBetter, settled }) {
  const direction = chanceBetter >= 0.5 ? "better" : "worse";
  const chance = Math.max(chanceBetter, 1 - chanceBetter);
  const unclear = settled
    ? `The games show no clear difference between versions ${newer} and ${older}.`
    : `It is too early to tell whether version ${newer} is better than version ${older}.`;
  const odds = chance > 0.99 ? "over 99%" : `about ${Math.round(100 * chance)}%`;
  return {
    headline:
      chance < LIKELY
        ? unclear
        : `Version ${newer} is ${chance < SURE ? "probably " : ""}${direction} than version ${older}.`,
    sentences: [
      `The chance that it is ${direction} is ${odds}.`,
      `Its rating is ${count(Math.round(Math.abs(elo)), "point")} ${elo >= 0 ? "higher" : "lower"}, give or take ${Math.round(eloMargin)}.`,
      settled
        ? "Both have played enough games for a rating."
        : "More games are coming, so this can still change.",
    ],
  };
}

/** @param {LeagueVersion} version */
function alone({ number, elo, eloMargin, games, settled }) {
  if (elo === null) {
    return {
      headline: `Version ${number} is waiting for its first games.`,
      sentences: ["Its rating will appear here by itself."],
    };
  }
  return {
    headline: `Version ${number} has a rating of ${rating(elo)}${settled ? "" : " so far"}.`,
    sentences: [
      `After ${count(games, "game")}, that could be off by about ${count(Math.round(eloMargin ?? 0), "point")}.`,
      ...(settled ? [] : ["More games are coming."]),
      "There is no earlier version to compare it with. Upload another one, and this page will say which is better.",
    ],
  };
}
