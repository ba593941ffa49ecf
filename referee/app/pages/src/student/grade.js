// Shows a student the grade to expect, and then the one that is published.
import { h } from "../common/dom.js";
import { count, number } from "../common/words.js";
import { localTime } from "../league/league-words.js";

/** @param {StudentPage} page */
export function publishedGrade({ grade }) {
  if (!grade) return [];
  return [
    h("h2", {}, "Your grade"),
    h("p", { class: "grade" }, grade.points === null ? "No grade" : pointsOf(grade.points, grade.outOf)),
    h("p", { class: "note" }, `Published ${localTime(grade.publishedAt)}.`),
    h(
      "details",
      { "data-key": "feedback" },
      h("summary", {}, "Your feedback"),
      h("pre", { tabindex: 0 }, grade.feedback),
    ),
  ];
}

/** @param {StudentPage} page */
export function expectedGrade({ expected, grade: published }) {
  if (!expected || published) return [];
  const { version, grade, settled, rungs, rank, lostPercent } = expected;
  const title = h("h2", {}, "The grade to expect");
  if (!grade) return [title, h("p", {}, `Version ${version} has not played all the rungs yet.`)];
  return [
    title,
    h("p", { class: "grade" }, pointsOf(grade.points, grade.outOf)),
    h(
      "p",
      {},
      `With version ${version}, the final will give you from ${Math.floor(grade.low)} to ${Math.ceil(grade.high)} points, 19 times in 20. `,
      !settled && "More games are being played. ",
      lostPercent > 0 && `It was handed in late, and ${number(lostPercent)}% is taken off for that.`,
    ),
    h(
      "ul",
      { class: "rows" },
      rungs.map(({ name, games, points, outOf }) => part(`${name}, ${count(games, "game")}`, points, outOf)),
      rank && part("Your rank in the class as it is today", rank.points, rank.outOf),
    ),
    h("p", { class: "note" }, "A rung gives you the share of its points that you score against it."),
  ];
}

/**
 * @param {string} source
 * @param {number} points
 * @param {number} outOf
 */
function part(source, points, outOf) {
  return h("li", {}, h("bdi", {}, source), h("span", {}, pointsOf(points, outOf)));
}

/**
 * @param {number} points
 * @param {number} outOf
 */
function pointsOf(points, outOf) {
  return `${number(points)} of ${number(outOf)}`;
}
