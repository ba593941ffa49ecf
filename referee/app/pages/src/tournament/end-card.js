import { entryLink, entryLinks, href } from "../common/links.js";
import { html, nothing } from "../common/view.js";
import { count, points } from "../common/words.js";
import { gamePoints, share } from "./ranking.js";
import { stateWords, testVerdict } from "./run-state.js";
import { isUnplayed, VERDICTS } from "./ties.js";
/** @import { Content } from "../common/view.js" */

const MOST_WINNERS_NAMED = 3;

/**
 * Who has won, or else why the run has ended. While it goes on, there is nothing to say.
 * @param {Tournament} tournament
 */
export function endCard(tournament) {
  const { state, running, sprt, standings, bracket } = tournament;
  if (bracket && (running || state === "finished")) return finalCard(tournament);
  if (running) return nothing;
  if (state === "accepted" && sprt) return verdict("Verdict", `${sprt.accepted} accepted`, testVerdict(sprt));
  if (state === "finished" && tournament.tune)
    return verdict("Tuning", "Finished", "The terminal has the command that tests these values.");
  const first = standings.filter(({ rank, games }) => rank === 1 && games > 0);
  if (state !== "finished" || first.length === 0) {
    const { label, explanation } = stateWords(tournament);
    return verdict("The run", label, explanation);
  }
  const unnamed = first.length - MOST_WINNERS_NAMED;
  const names = entryLinks(first.slice(0, MOST_WINNERS_NAMED).map(({ name }) => name));
  return verdict(
    first.length > 1 ? "Shared first place" : "Winner",
    [names, unnamed > 0 ? ` and ${unnamed} more` : nothing],
    winningScore(first, tournament),
  );
}

/**
 * @param {Standing[]} winners who may have come by the same score in different ways
 * @param {Tournament} tournament
 */
function winningScore([winner, ...others], { rankedBy }) {
  const { games, byes, walkovers } = winner;
  const alike = others.every((other) => other.games === games && other.byes === byes);
  const from = ` from ${count(games, "game")}`;
  if (rankedBy[0] === "share-of-points") return `Score: ${share(winner)}${alike ? from : ""}.`;
  const total = `Points: ${points(winner.points)}`;
  if (!alike) return `${total}.`;
  const unplayed = winner.points - gamePoints(winner);
  if (unplayed === 0) return `${total}${from}.`;
  const causes = [byes > 0 && count(byes, "bye"), walkovers > 0 && count(walkovers, "walkover")];
  const given = `${points(unplayed)} for ${causes.filter(Boolean).join(" and ")}`;
  return `${total}, which is ${points(gamePoints(winner))}${from} and ${given}.`;
}

/**
 * Who won a knockout, once its final is decided.
 * @param {Tournament} tournament
 */
function finalCard({ pairings, stageTitles }) {
  const final = pairings.find(({ stage }) => stage === stageTitles.length);
  if (!final?.winner) return nothing;
  const loser = final.winner === final.first ? final.second : final.first;
  const score = isUnplayed(final)
    ? ""
    : `, ${final.points
        .toSorted((a, b) => b - a)
        .map(points)
        .join("–")}`;
  return verdict("Winner", entryLink(final.winner), [
    loser === null
      ? "The final had no opponent. "
      : [`The final${score} against `, entryLink(loser), `. ${VERDICTS[final.verdict]}. `],
    pairings.some(({ overruled }) => overruled) ? "An earlier tie was overruled. " : nothing,
    html`<a href=${href("bracket")}>See the bracket</a>`,
  ]);
}

/**
 * @param {string} eyebrow
 * @param {Content} title
 * @param {Content} text
 */
function verdict(eyebrow, title, text) {
  return html`
    <section class="card verdict winner">
      <p class="eyebrow">${eyebrow}</p>
      <h2 class="title">${title}</h2>
      ${text ? html`<p>${text}</p>` : nothing}
    </section>`;
}
