import { sum } from "../board/sowing.js";
import { entryLink } from "../common/links.js";
import { html, nothing } from "../common/view.js";
import { number, percent, points, signed } from "../common/words.js";
import { decidingFigure, gamePoints, place, roleTag } from "./ranking.js";
import { intervals, table } from "./table.js";

const LARGE_FIELD = 8;

/**
 * The ratings that the intervals are drawn over. In a large field, an entry without a point (it did
 * not build, say) lies so far below that it would squeeze all others into a dot, so it is left off.
 * @param {Standing[]} standings
 */
function spanned(standings) {
  const rated = standings.filter(({ games }) => games > 0);
  const scoring = rated.filter((standing) => gamePoints(standing) > 0);
  return scoring.length >= LARGE_FIELD ? scoring : rated;
}

/**
 * @param {Tournament} tournament
 * @param {Standing[]} rows those to show
 */
export function standingsTable(tournament, rows) {
  const { standings, ranksByBuchholz, bracket } = tournament;
  const deciding = decidingFigure(tournament);
  // What else decides the places takes the room of the drawn intervals, and on a phone that of the Elo.
  const crowded = ranksByBuchholz || bracket;
  return table(
    rows,
    [
      ["#", "rank", (standing) => place(standing, tournament)],
      ["Entry", "who", who],
      [deciding.heading, "number strong", deciding.of],
      deciding.heading !== "Points" && ["Points", "number roomy", (standing) => points(standing.points)],
      ranksByBuchholz && ["Buch.", "number", ({ buchholz }) => number(buchholz)],
      ranksByBuchholz && ["S–B", "number", ({ sonnebornBerger }) => number(sonnebornBerger, 2)],
      deciding.heading === "Points" && [
        "Score",
        "number roomy",
        (row) => percent(gamePoints(row), row.games),
      ],
      ["W–D–L", "number roomy", record],
      ["Elo", crowded ? "number roomy" : "number", eloCell],
      !crowded && ["95% interval", "range roomy", intervals(spanned(standings), signed)],
    ],
    { label: "Standings", key: ({ name }) => name, classes: "standings" },
  );
}

/** @param {Standing} standing */
export function who(standing) {
  const forfeits = sum(Object.values(standing.forfeits));
  const tag =
    forfeits > 0 ? html`<span class="tag forfeit roomy">${number(forfeits)} forfeited</span>` : nothing;
  return html`<div>${entryLink(standing.name)}${roleTag(standing)}${tag}</div>`;
}

/** @param {Standing} standing */
export function record({ wins, draws, losses }) {
  return [wins, draws, losses].map((value) => number(value)).join("–");
}

/** @param {Standing} standing */
function eloCell({ games, elo, eloMargin }) {
  return games > 0 ? html`${signed(elo)}<small class="roomy">±${Math.round(eloMargin)}</small>` : "–";
}
