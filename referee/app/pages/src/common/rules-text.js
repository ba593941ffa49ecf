// The rules in force, as every page tells them. The sentences that vary are the server's.
import { showDialog } from "./dialog.js";
import { html } from "./view.js";
/** @import { Content } from "./view.js" */

/**
 * A button that names the page's rules, and opens their text.
 * @param {Rulebook} rulebook
 */
export function rulesLink(rulebook) {
  const open = () => showRules(rulebook, "The rules");
  return html`<button type="button" class="rules-link" @click=${open}>${rulebook.title}</button>`;
}

/**
 * @param {Rulebook} rulebook
 * @param {string} title
 * @param {Content} [more] what follows the rules
 */
export function showRules({ words, sentences }, title, more) {
  const endings = Object.entries({
    Majority: sentences.playOut,
    Famine: "The game ends when the player to move has no seeds, or cannot feed an empty row.",
    Indetermination: sentences.fewSeeds,
    Repetition: sentences.repetition,
    "Move limit": sentences.maxPlies,
  });
  const dialog = showDialog(html`
    <dialog class="card help" aria-labelledby="help-title">
      <div class="heading">
        <h2 id="help-title">${title}</h2>
        <button type="button" class="button" id="close-help" @click=${() => dialog.close()}>Close</button>
      </div>
      <p>${sentences.seedsPerPit} Lift the seeds from a pit of your row, and sow them one by one,
        anticlockwise, skipping the pit that they came from. If the last makes 2 or 3 in the other row, you
        take them, and those of each pit before it in that row that holds 2 or 3.</p>
      <p><b>Grand slam: </b>${sentences.grandSlam}</p>
      <p><b>Feeding: </b>If the other row is empty, only a move that sows into it is allowed.</p>
      <h3>How a game ends</h3>
      <ul>${endings.map(([name, sentence]) => html`<li><b>${name}: </b>${sentence}</li>`)}</ul>
      <p>${sentences.leftovers} Equal seeds are a draw.</p>
      <p class="note">In a file or a command, these rules are <code>${words}</code>.</p>
      ${more}
    </dialog>
  `);
}
