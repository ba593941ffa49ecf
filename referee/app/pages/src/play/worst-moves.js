// The card of the analysis: how far it has come, the worst moves of the line, and how many each side made.
import { nameLabel } from "../common/names.js";
import { html, nothing, repeat } from "../common/view.js";
import { moverOf, numbered, pathTo } from "../game/move-tree.js";
import { state } from "./play-state.js";
import { criticism, prospect, SEVERITIES } from "./play-words.js";
import { YOU } from "./players.js";
import { unanalysed } from "./searches.js";
import { showFromBelow } from "./turns.js";
/** @import { MoveNode } from "../game/move-tree.js" */

/** @typedef {{ node: MoveNode, move: BadMove, player: string }} Marked */

const MOST_RANKED = 5;

export function worstMoves() {
  const { game, analysing } = state;
  const { last } = game;
  const line = pathTo(last);
  const searched = line.flatMap((node) => game.notesOn(node).analysis ?? []);
  if (!analysing && searched.length === 0) return nothing;
  const left = unanalysed(game, last).length;
  const progress = left
    ? `Analysed ${searched.length} of ${searched.length + left} positions${analysing ? "…" : "."}`
    : `The whole ${game.variation ? "variation" : "game"} is analysed.`;
  const marked = line.flatMap((node) => {
    const move = game.notesOn(node).badMove;
    return move ? [{ node, move, player: game.namesOfMove(node)[moverOf(node)] }] : [];
  });
  // A weak level's own blunders would crowd out the person's.
  const ranked = marked
    .filter(({ node }) => game.isPersonsMove(node))
    .sort((a, b) => cost(b.move) - cost(a.move))
    .slice(0, MOST_RANKED);
  const ranksOthers = line
    .slice(1)
    .some((node) => game.isPersonsMove(node) && game.namesOfMove(node)[moverOf(node)] !== YOU);
  // Somebody else may have taken a seat on the way.
  const players = [0, 1].flatMap((side) =>
    [...new Set(line.map((node) => game.namesOfMove(node)[side]))].map((name) => ({ side, name })),
  );
  const blind = searched.length > 0 && searched.every(({ chances }) => chances === null);
  const none = blind ? "This engine gives no scores, so it cannot judge moves." : "None found.";
  const items = repeat(
    ranked,
    ({ node }) => node,
    (each) => rankedMove(each, ranksOthers ? each.player : null),
  );
  return html`
    <section class="card" id="review">
      <h2>${ranksOthers ? "Worst moves" : "Your worst moves"}</h2>
      <p class="note" id="analysed">${progress}</p>
      ${
        ranked.length > 0
          ? html`<ol class="choices worst">${items}</ol>`
          : html`<p>${left && !blind ? "None so far." : none}</p>`
      }
      ${blind ? nothing : tally(marked, players)}
    </section>`;
}

/** @param {BadMove} move */
function cost({ before, after }) {
  return before.chances - after.chances;
}

/**
 * @param {Marked} marked
 * @param {string | null} name its player's, where that may be either
 */
function rankedMove({ node, move }, name) {
  const spoken = `${name ? `${name}, ` : ""}${numbered(node)}. ${criticism(move)}`;
  return html`<li>
    <button type="button" aria-label=${spoken} aria-current=${node === state.game.shown ? "step" : nothing}
      @click=${() => showFromBelow(node)}>
      <b class=${move.severity}>${numbered(node)}${SEVERITIES[move.severity].sign}</b>
      <span class="note">${prospect(move.before)} → ${prospect(move.after)}</span>
      <span class="note">Best: <b>${move.better}</b></span>
      ${name ? html`<span class="note player">${nameLabel(name)}</span>` : nothing}
    </button>
  </li>`;
}

/**
 * @param {Marked[]} marked
 * @param {{ side: number, name: string }[]} players
 */
function tally(marked, players) {
  const rows = Object.entries(SEVERITIES).map(([severity, { plural, sign }]) => {
    const alike = marked.filter(({ move }) => move.severity === severity);
    const cells = players
      .map(({ side, name }) => alike.filter(({ node, player }) => moverOf(node) === side && player === name))
      .map((own) => html`<td>${own.length}</td>`);
    return html`<tr><th scope="row" class=${severity}>${plural} ${sign}</th>${cells}</tr>`;
  });
  const heads = players.map(({ name }) => html`<th scope="col" title=${name}>${nameLabel(name)}</th>`);
  return html`<table class="tally"><thead><tr><td></td>${heads}</tr></thead><tbody>${rows}</tbody></table>`;
}
