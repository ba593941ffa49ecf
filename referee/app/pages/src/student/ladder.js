// Shows where a student's version stands between the rungs.
import { h } from "../common/dom.js";
import { rating } from "../league/league-words.js";
import { href } from "../common/links.js";

/** @param {StudentPage} page */
export function ladder({ rungs, versions, alias, sides }) {
  if (rungs.length === 0) return [];
  const own = versions.find(({ playing }) => playing);
  const steps = rungs.map(({ name, elo }) => ({ elo, row: step("", name, rating(elo)) }));
  if (own && own.elo !== null) {
    steps.push({
      elo: own.elo,
      row: step("own", `You, with version ${own.number}`, rating(own.elo, own.eloMargin)),
    });
  }
  return [
    h("h2", {}, "Where you stand"),
    h(
      "p",
      {},
      own && own.elo !== null
        ? place(own.elo, own.eloMargin ?? 0, rungs)
        : "You will appear here when a version of yours is playing and has a rating.",
    ),
    sides !== null && h("p", { class: "hint" }, `Your engine has ${sides}`),
    h(
      "ol",
      { class: "ladder" },
      steps.sort((a, b) => b.elo - a.elo).map(({ row }) => row),
    ),
    h(
      "p",
      { class: "note" },
      "The rungs are your teacher's engines. ",
      rungs.every(({ fixed }) => fixed)
        ? "Their ratings are fixed, so a rating means the same all term."
        : "They are still playing each other, so all ratings can still move.",
    ),
    own !== undefined &&
      h("p", {}, h("a", { href: `./${href("ratings", { name: alias })}` }, "See your ratings over time")),
  ];
}

/**
 * @param {string} kind
 * @param {string} name
 * @param {string} figure
 */
function step(kind, name, figure) {
  return h("li", { class: kind }, h("bdi", {}, name), h("span", {}, figure));
}

/**
 * @param {number} elo
 * @param {number} margin
 * @param {Rung[]} rungs
 */
function place(elo, margin, rungs) {
  const below = rungs.findLast((rung) => rung.elo <= elo);
  const above = rungs.find((rung) => rung.elo > elo);
  const near = [below, above].flatMap((rung) => (rung && Math.abs(rung.elo - elo) < margin ? rung.name : []));
  return [
    below && (above ? `You are above ${below.name}.` : "You are above every rung."),
    above &&
      `The ${below ? "next" : "first"} rung is ${above.name}, whose rating is ${rating(above.elo - elo)} higher than yours.`,
    near.length > 0 && `The games leave some doubt about your place next to ${near.join(" and ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
