// What a format ranks its entries by, as a figure and in words.
import { html, nothing } from "../common/view.js";
import { number, points } from "../common/words.js";
import { isLeague, rating } from "../league/league-words.js";

/** @type {Record<string, string>} */
const CRITERIA = {
  points: "points",
  "share-of-points": "score, which is the share of the points",
  "head-to-head": "the games among those who are level",
  buchholz: "Buchholz (Buch.)",
  "sonneborn-berger": "Sonneborn-Berger (S–B)",
  wins: "wins",
  "stage-reached": "the round reached",
  rating: "rating",
};

/**
 * The points won in games. A Swiss's standings add those for byes and walkovers.
 * @param {Standing} standing
 */
export function gamePoints({ wins, draws }) {
  return wins + draws / 2;
}

/**
 * The share of the points, fine enough to show the order that it decides.
 * @param {Standing} standing
 */
export function share(standing) {
  const { games } = standing;
  return games ? `${(Math.round(100 * (gamePoints(standing) / games) * 10) / 10).toFixed(1)}%` : "–";
}

/**
 * The figure that decides the places, and its heading.
 * @param {Tournament} tournament
 * @returns {{ heading: string, of: (standing: Standing) => string }}
 */
export function decidingFigure({ rankedBy, stageTitles }) {
  switch (rankedBy[0]) {
    case "share-of-points":
      return { heading: "Score", of: share };
    case "rating":
      return { heading: "Rating", of: ({ games, elo }) => (games > 0 ? rating(elo) : "–") };
    case "stage-reached": {
      const titles = ["–", ...stageTitles, "winner"].map((title) => title[0].toUpperCase() + title.slice(1));
      return { heading: "Reached", of: ({ stageReached }) => titles[stageReached] };
    }
    default:
      return { heading: "Points", of: (standing) => points(standing.points) };
  }
}

/** @param {Tournament} tournament */
export function orderNote({ rankedBy }) {
  return `Ranked by ${CRITERIA[rankedBy[0]]}.`;
}

/**
 * Says in full why the standings are in their order.
 * @param {Tournament} tournament
 */
export function rankingNote(tournament) {
  const { rankedBy, ranksByBuchholz, bracket, standings } = tournament;
  const tieBreaks = rankedBy.slice(1).map((criterion) => CRITERIA[criterion]);
  return [
    orderNote(tournament),
    ranksByBuchholz && "Points include 2 for each bye or walkover; the score counts games only.",
    bracket && "Entries that left in the same round share a place, whatever their points.",
    standings.some(({ candidate }) => candidate) &&
      "A candidate plays more games than the others, so their points do not compare.",
    standings.some(({ rank }) => !rank) && "The rungs only measure the others, so they take no place.",
    tieBreaks.length > 0 && `Ties are broken by ${tieBreaks.join(", then by ")}.`,
    "Elo decides no place.",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * An entry's place, on a medal if it is on the podium.
 * @param {Standing} standing
 * @param {Tournament} tournament
 */
export function place({ rank, games, points: won }, tournament) {
  const { bracket, state } = tournament;
  if (!rank || (isLeague(tournament) && games === 0)) return html`<span></span>`;
  // Until a knockout's end, all who are still in it share the first places.
  const earned = bracket ? state === "finished" && won > 0 : won > 0 || isLeague(tournament);
  return html`<span class=${earned && rank <= 3 ? `medal place-${rank}` : "rank"}>${number(rank)}</span>`;
}

/**
 * Tells the entries apart that play other games than the rest.
 * @param {Standing} standing
 */
export function roleTag({ rank, candidate }) {
  return !rank || candidate ? html`<span class="tag">${rank ? "candidate" : "rung"}</span>` : nothing;
}
