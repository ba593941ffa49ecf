import { href } from "../common/links.js";
import { html, nothing } from "../common/view.js";
import { points } from "../common/words.js";
import { rulingsNote } from "./ruling-list.js";
import { rulingsOnResults } from "./rulings.js";
import { found, query, searchBox } from "./search.js";
import { contestant, isUnplayed, namesIn, NOT_PAIRED, stages, VERDICTS } from "./ties.js";

/** A tree of more does not fit on a screen, and its final would lie far below. */
const MOST_ROUNDS_IN_TREE = 3;
const OVERRULED = "The next round was paired on an earlier result, and stands.";

/**
 * The last rounds as a tree, and below it the earlier ones as lists, the latest first.
 * @param {Site} site
 * @returns {View}
 */
export function bracketView(site) {
  const { pairings, withdrawn, stageTitles } = site.tournament;
  const ties = found(site, pairings, namesIn);
  // What a search finds is no tree.
  const isEarly = (/** @type {Tie[]} */ [{ stage }]) =>
    Boolean(query(site)) || stage <= stageTitles.length - MOST_ROUNDS_IN_TREE;
  /** @param {Tie[]} round */
  const section = (round) => html`
    <section class=${isEarly(round) ? "early-round" : nothing}>
      <h2>${round[0].stageName}</h2>
      <ol>${round.map((tie) => html`<li>${box(tie, withdrawn)}</li>`)}</ol>
    </section>`;
  const rounds = stages(ties);
  const last = rounds.filter((round) => !isEarly(round));
  const tree = html`<div class="bracket scroll" tabindex="0" role="region"
    aria-label="Bracket, which may scroll">${last.map(section)}</div>`;
  const content = html`
    <div class="stack">
      ${rulingsNote(site, rulingsOnResults(site.tournament), "this bracket")}
      <div class="heading">
        <p class="note">The number before a name is its seed.</p>
        ${searchBox(site, ties.length)}
      </div>
      ${last.length > 0 ? tree : nothing}
      ${rounds.filter(isEarly).reverse().map(section)}
      ${pairings.length > 0 ? nothing : NOT_PAIRED}
    </div>`;
  return { title: "Bracket", content };
}

/**
 * @param {Tie} tie
 * @param {string[]} withdrawn
 */
function box(tie, withdrawn) {
  const { first, second, seeds, winner, verdict, overruled } = tie;
  const played = !isUnplayed(tie);
  const how = winner !== null ? VERDICTS[verdict] : played ? "Not decided yet" : "Nobody goes on";
  const lines = [first, second].map((name, i) =>
    name === null
      ? nothing
      : html`
        <div class="line">
          <span class="seeding" title="Seed ${seeds[i]}">${seeds[i]}</span>
          ${contestant(name, tie, withdrawn)} ${played ? points(tie.points[i]) : nothing}
        </div>`,
  );
  const games = html`<a href=${href("games", { entry: first, opponent: second ?? "" })}>Games</a>`;
  return html`
    <div class="card tie">
      ${lines}
      <p class="note line"><span>${how}</span> ${played ? games : nothing}</p>
      ${overruled ? html`<p class="note"><span class="tag ruled">overruled</span> ${OVERRULED}</p>` : nothing}
    </div>`;
}
