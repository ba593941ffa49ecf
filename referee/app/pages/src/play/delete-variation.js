import { numbered } from "../game/move-tree.js";
import { showDialog } from "../common/dialog.js";
import { html } from "../common/view.js";
import { count } from "../common/words.js";
import { state } from "./play-state.js";
import { deleteVariation } from "./turns.js";
/** @import { OpenGame } from "./open-game.js" */

/**
 * Asks before the variation that is shown goes, since nothing else ever loses a move.
 * @param {OpenGame} game
 */
export function askToDelete(game) {
  const first = game.variation;
  if (!first) return;
  const confirm = () => {
    dialog.close();
    if (game === state.game) deleteVariation(first);
  };
  const dialog = showDialog(html`
    <dialog class="card" aria-labelledby="delete-title">
      <h2 id="delete-title">Delete the variation ${numbered(first)}?</h2>
      <p>You lose ${count(game.tree.listed(first).length, "move")} for good. The game stays as it is.</p>
      <div class="toolbar">
        <button type="button" class="button" id="keep" @click=${() => dialog.close()}>Keep it</button>
        <button type="button" class="button primary" id="confirm-delete" @click=${confirm}>Delete</button>
      </div>
    </dialog>`);
}
