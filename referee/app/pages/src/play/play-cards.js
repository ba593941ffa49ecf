// The play page's cards on how a line ended, on an engine's failure, and on the tab's other games.
import { card, html, nothing, repeat } from "../common/view.js";
import { count, decision, headline, reason } from "../common/words.js";
import { letters, pathTo } from "../game/move-tree.js";
import { open } from "./games.js";
import { attempt, reveal, state } from "./play-state.js";
import { shownNames } from "./players.js";
import { showFromBelow } from "./turns.js";

/** Java names an exception above its stack and Python below, so either may be far from the end. */
const EXCEPTION = /^\S.*(Exception|Error)\b|^(Exception|Error|panic)|panicked at/;

export function verdictCard() {
  const { game } = state;
  const { last } = game;
  const outcome = game.outcomeAt(last);
  if (!outcome) return nothing;
  return html`
    <section class="card verdict" role="status">
      <h2>${headline(outcome, game.namesAt(last))}${game.variation ? " in this variation" : ""}</h2>
      <p>${reason(outcome, game.rulebook)}</p>
    </section>`;
}

export function decisionCard() {
  const { game } = state;
  const decided = game.notesOn(game.last).judged?.decided;
  if (!decided) return nothing;
  const line = pathTo(game.last);
  return html`
    <section class="card decided">
      <p>${decision(decided, letters(line), game.namesAt(game.last))}</p>
      <button type="button" class="button" id="decided"
        @click=${() => showFromBelow(line[decided.ply])}>Show that position</button>
    </section>`;
}

export function failureCard() {
  if (!state.failure) return nothing;
  const { node, problem, stderr, lastLines, again } = state.failure;
  const exception = stderr?.split("\n").findLast((line) => EXCEPTION.test(line));
  const isAsking = Boolean(state.game.notesOn(node).asked);
  return html`
    <section class="card" aria-label="The engine's failure">
      <p class="problem" id="failure" role="alert">${problem}</p>
      ${exception ? html`<p class="exception"><code>${exception}</code></p>` : nothing}
      <button type="button" class="button" id="retry" aria-disabled=${isAsking}
        @click=${again}>Ask the engine again</button>
      ${log("stderr", "The end of its stderr", stderr)}
      ${log("last-lines", "The last lines sent (>) and received (<)", lastLines)}
    </section>`;
}

/**
 * @param {string} kind
 * @param {string} title
 * @param {string} [text]
 */
function log(kind, title, text) {
  if (!text) return nothing;
  return html`
    <p class="note">${title}</p>
    <div class="log" role="group" aria-label=${title} tabindex="0"><pre class=${kind}>${text}</pre></div>`;
}

export function earlierCard() {
  if (state.earlier.length === 0) return nothing;
  return card(
    "Earlier games",
    html`<ol class="choices earlier">${repeat(state.earlier, (kept) => kept, earlierGame)}</ol>`,
  );
}

/** @param {import("./open-game.js").KeptGame} kept */
function earlierGame(kept) {
  const { moves, outcome } = kept.game;
  const names = shownNames(kept, state.engine);
  const inVariations = (kept.nodes?.length ?? 0) - moves.length - 1;
  const facts = [
    count(moves.length, "move"),
    inVariations > 0 && `${inVariations} more in variations`,
    outcome ? headline(outcome, names) : "unfinished",
  ];
  // The second click of a double one would meet the game that the first has put away.
  const reopen = (/** @type {MouseEvent} */ { detail }) =>
    detail < 2 && attempt(() => open(kept).then(() => reveal(".play > .table")));
  return html`<li><button type="button" @click=${reopen}>
    <b>${names.join(" – ")}</b> <span class="note">${facts.filter(Boolean).join(" · ")}</span>
  </button></li>`;
}
