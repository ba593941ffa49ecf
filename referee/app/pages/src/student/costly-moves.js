import { href } from "../common/links.js";
import { html, nothing, repeat } from "../common/view.js";

/** @param {StudentPage} page */
export function costlyMovesCard({ costlyMoves: moves }) {
  if (moves.length === 0) return nothing;
  return html`
    <section class="card" id="costly-moves">
      <h2>Your costliest moves</h2>
      <p class="note">A strong engine has looked through games that version ${moves[0].version} lost. These
        moves cost the most.</p>
      ${repeat(moves, ({ game, ply }) => `${game.id} ${ply}`, costlyMove)}
    </section>`;
}

/**
 * @param {CostlyMoveNote} note
 * @param {number} place
 */
function costlyMove({ game: { id }, ply, words }, place) {
  return html`
    <details class="costly-move" ?open=${place === 0}>
      <summary>${words.title}</summary>
      <div class="stack tight">
        <pre tabindex="0">${words.board.trimEnd()}</pre>
        <div>
          <p><b>Played</b> ${words.played}</p>
          <p><b>Better</b> ${words.better}</p>
          <p><b>Cost</b> ${words.cost}</p>
          <p class="note"><b>FEN</b> ${words.fen}</p>
        </div>
        <p class="note">To see every move scored, run <code>${words.explain}</code></p>
        <p class="note">To ask your engine again, run <code>${words.retry}</code></p>
        <p><a href="./${href("game", { id, ply })}">See this position on the board</a></p>
      </div>
    </details>`;
}
