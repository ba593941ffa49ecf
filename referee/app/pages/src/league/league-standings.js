// A league's standings. Versions play different numbers of games, so points say nothing there.
import { html, nothing } from "../common/view.js";
import { decidingFigure, place } from "../tournament/ranking.js";
import { record, who } from "../tournament/standings.js";
import { intervals, table } from "../tournament/table.js";
import { rating } from "./league-words.js";

export const PLAYING_VERSION_NOTE = "The figures are those of the version that plays now.";
const RUNG_NOTE = "The rungs are the teacher's engines. They are milestones, so they take no place.";

/**
 * @param {Tournament} tournament
 * @param {Standing[]} rows those to show
 */
export function leagueStandings(tournament, rows) {
  const { standings, withdrawn } = tournament;
  const deciding = decidingFigure(tournament);
  const rated = standings.filter(({ games }) => games > 0);
  const list = table(
    rows,
    [
      ["#", "rank", (standing) => place(standing, tournament)],
      ["Entry", "who", who],
      [deciding.heading, "number strong", (standing) => [deciding.of(standing), margin(standing)]],
      ["Version", "number roomy", ({ rank, version }) => (rank ? version : "")],
      ["W–D–L", "number roomy", record],
      ["95% interval", "range roomy", intervals(rated, rating)],
    ],
    {
      label: "Standings",
      key: ({ name }) => name,
      classes: "standings league",
      rowClass: ({ rank }) => (rank ? "" : "rung"),
    },
  );
  const names = withdrawn.map((name, i) => html`${i > 0 ? ", " : ""}<bdi>${name}</bdi>`);
  return html`
    ${list}
    ${standings.some(({ rank }) => rank) ? nothing : html`<p>No student's engine is playing yet.</p>`}
    <p class="note">${PLAYING_VERSION_NOTE} ${RUNG_NOTE}</p>
    ${names.length > 0 ? html`<p class="withdrawn"><b>Withdrawn: </b>${names}.</p>` : nothing}`;
}

/** @param {Standing} standing */
function margin({ games, eloMargin }) {
  return html`<small>${games > 0 && eloMargin > 0 ? `±${Math.round(eloMargin)}` : nothing}</small>`;
}
