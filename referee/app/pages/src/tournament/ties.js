// What a Swiss's pairings and a knockout's bracket have in common.
import { entryLink } from "../common/links.js";
import { html, nothing } from "../common/view.js";

/** @type {Record<string, string>} */
export const VERDICTS = {
  points: "Won on points",
  "extra-pairs": "Won after extra pairs",
  "higher-seed": "Level, so the higher seed wins",
  bye: "Has a bye",
  walkover: "Won by walkover",
};

export const NOT_PAIRED = html`<p class="empty-state">No round is paired yet.</p>`;

/**
 * The ties of each round, from the first.
 * @param {Tie[]} pairings
 */
export function stages(pairings) {
  const numbers = new Set(pairings.map(({ stage }) => stage));
  return [...numbers].map((number) => pairings.filter(({ stage }) => stage === number));
}

/** @param {Tie} tie */
export function namesIn({ first, second }) {
  return [first, second];
}

/** @param {Tie} tie */
export function isUnplayed({ verdict }) {
  return verdict === "bye" || verdict === "walkover";
}

/**
 * @param {string} name
 * @param {Tie} tie
 * @param {string[]} withdrawn
 */
export function contestant(name, { winner }, withdrawn) {
  const tag = withdrawn.includes(name) ? html`<span class="tag">withdrawn</span>` : nothing;
  return html`<div class="contestant ${name === winner ? "won" : ""}">${entryLink(name)}${tag}</div>`;
}
