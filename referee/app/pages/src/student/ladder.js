// Shows where a student's version stands between the rungs.
import { html, nothing } from "../common/view.js";
import { rating } from "../league/league-words.js";
import { href } from "../common/links.js";

/** @param {StudentPage} page */
export function ladderCard({ rungs, versions, alias, sides }) {
  if (rungs.length === 0) return nothing;
  const own = versions.find(({ playing }) => playing);
  const steps = rungs.map(({ name, elo }) => ({ elo, row: step("", name, rating(elo)) }));
  if (own && own.elo !== null) {
    steps.push({
      elo: own.elo,
      row: step("own", `You, with version ${own.number}`, rating(own.elo, own.eloMargin)),
    });
  }
  const standing =
    own && own.elo !== null
      ? place(own.elo, own.eloMargin ?? 0, rungs)
      : "You will appear here when a version of yours is playing and has a rating.";
  const scale = rungs.every(({ fixed }) => fixed)
    ? "Their ratings are fixed, so a rating means the same all term."
    : "They are still playing each other, so all ratings can still move.";
  return html`
    <section class="card" id="ladder">
      <h2>Where you stand</h2>
      <p>${standing}</p>
      ${sides === null ? nothing : html`<p class="hint">Your engine has ${sides}</p>`}
      <ol class="ladder">${steps.sort((a, b) => b.elo - a.elo).map(({ row }) => row)}</ol>
      <p class="note">The rungs are your teacher's engines. ${scale}</p>
      ${
        own
          ? html`
        <p><a href="./${href("ratings", { name: alias })}">See your ratings over time</a></p>`
          : nothing
      }
    </section>`;
}

/**
 * @param {string} kind
 * @param {string} name
 * @param {string} figure
 */
function step(kind, name, figure) {
  return html`<li class=${kind}><bdi>${name}</bdi><span>${figure}</span></li>`;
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
