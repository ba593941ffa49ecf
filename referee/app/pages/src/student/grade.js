// Shows a student the grade to expect, and then the one that is published.
import { html, nothing } from "../common/view.js";
import { count, number } from "../common/words.js";
import { localTime } from "../league/league-words.js";

/** @param {StudentPage} page */
export function gradeCard({ grade }) {
  if (!grade) return nothing;
  return html`
    <section class="card" id="grade">
      <h2>Your grade</h2>
      <p class="grade">${grade.points === null ? "No grade" : pointsOf(grade.points, grade.outOf)}</p>
      <p class="note">Published ${localTime(grade.publishedAt)}.</p>
      <details data-key="feedback">
        <summary>Your feedback</summary>
        <pre tabindex="0">${grade.feedback}</pre>
      </details>
    </section>`;
}

/** @param {StudentPage} page */
export function expectedCard({ expected, grade }) {
  if (!expected || grade) return nothing;
  return html`<section class="card" id="expected"><h2>The grade to expect</h2>${expectation(expected)}</section>`;
}

/** @param {Expectation} expected */
function expectation({ version, grade, settled, rungs, rank, lostPercent }) {
  if (!grade) return html`<p>Version ${version} has not played all the rungs yet.</p>`;
  return html`
    <p class="grade">${pointsOf(grade.points, grade.outOf)}</p>
    <p>With version ${version}, the final will give you from ${Math.floor(grade.low)} to ${Math.ceil(grade.high)}
      points, 19 times in 20.
      ${settled ? "" : "More games are being played."}
      ${lostPercent > 0 ? `It was handed in late, and ${number(lostPercent)}% is taken off for that.` : ""}</p>
    <ul class="rows">
      ${rungs.map(({ name, games, points, outOf }) => part(`${name}, ${count(games, "game")}`, points, outOf))}
      ${rank && part("Your rank in the class as it is today", rank.points, rank.outOf)}
    </ul>
    <p class="note">A rung gives you the share of its points that you score against it.</p>`;
}

/**
 * @param {string} source
 * @param {number} points
 * @param {number} outOf
 */
function part(source, points, outOf) {
  return html`<li><bdi>${source}</bdi><span>${pointsOf(points, outOf)}</span></li>`;
}

/**
 * @param {number} points
 * @param {number} outOf
 */
function pointsOf(points, outOf) {
  return `${number(points)} of ${number(outOf)}`;
}
