import { href } from "../common/links.js";
import { card, html, nothing } from "../common/view.js";
import { points } from "../common/words.js";
import { rankingNote } from "./ranking.js";
import { rulingsNote } from "./ruling-list.js";
import { rulingsOnResults } from "./rulings.js";
import { found, searchBox } from "./search.js";
import { standingsTable } from "./standings.js";
import { contestant, isUnplayed, namesIn, NOT_PAIRED, stages } from "./ties.js";

/**
 * A Swiss's rounds, the latest first, and the tie-breaks that they add up to.
 * @param {Site} site
 * @returns {View}
 */
export function pairingsView(site) {
  const { tournament } = site;
  const { pairings, standings, withdrawn } = tournament;
  const ties = found(site, pairings, namesIn);
  const rows = found(site, standings, ({ name }) => [name]);
  const rounds = stages(ties).map((round) =>
    card(round[0].stageName, html`<ol class="pairings">${round.map((tie) => row(tie, withdrawn))}</ol>`),
  );
  const content = html`
    <div class="stack">
      ${rulingsNote(site, rulingsOnResults(tournament), "these pairings or their results")}
      ${searchBox(site, ties.length + rows.length)}
      <div class="pair">
        <div class="stack">${pairings.length > 0 ? rounds.reverse() : NOT_PAIRED}</div>
        <section class="card tie-breaks">
          <h2>Points and tie-breaks</h2>
          <p class="note">${rankingNote(tournament)}</p>
          ${standingsTable(tournament, rows)}
        </section>
      </div>
    </div>`;
  return { title: "Pairings", content };
}

/**
 * @param {Tie} tie
 * @param {string[]} withdrawn
 */
function row(tie, withdrawn) {
  const { first, second, verdict, winner } = tie;
  const games = href("games", { entry: first, opponent: second ?? "" });
  const isGiven = isUnplayed(tie) && winner !== null;
  const score = isUnplayed(tie)
    ? html`<span class="score">${verdict}</span>`
    : html`<a class="score" href=${games}>${tie.points.map(points).join("–")}</a>`;
  return html`
    <li>
      ${contestant(first, tie, withdrawn)} ${score}
      ${second === null ? nothing : contestant(second, tie, withdrawn)}
      ${isGiven ? html`<p class="note">2 points for <bdi>${winner}</bdi></p>` : nothing}
      ${verdict === "pending" ? html`<p class="note">Not decided yet</p>` : nothing}
    </li>`;
}
