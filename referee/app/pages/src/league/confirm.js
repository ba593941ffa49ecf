import { isUnderWay, outcome, request } from "./requests.js";
import { mount } from "../common/screen.js";
import { element, html, nothing } from "../common/view.js";
/** @import { Content } from "../common/view.js" */

/** @type {Map<string, () => void>} how to open the dialog of each step that is under way */
const underWay = new Map();
let asked = 0;

/**
 * Asks before a step that others will notice. A dialog that is closed meanwhile comes back with the outcome.
 * @param {object} question
 * @param {string} question.key names the step, which cannot be taken again while it is under way
 * @param {Content} question.title
 * @param {Content} question.text what the step will do
 * @param {string} question.label of the button that takes it
 * @param {() => Promise<() => Content>} question.action returns a view of the outcome, or throws the reason
 */
export function askFirst({ key, title, text, label, action }) {
  if (underWay.has(key)) return underWay.get(key)?.();
  const id = `question-${++asked}`;
  const dialog = /** @type {HTMLDialogElement} */ (
    element(html`<dialog class="card" aria-labelledby=${id}></dialog>`)
  );
  dialog.addEventListener("close", () => dialog.open || dialog.remove());
  /** @type {(() => Content) | undefined} */
  let done;

  const view = () => html`
    <div class="stack">
      <h2 id=${id}>${title}</h2>
      <div class="stack tight" role="status">${done ? done() : html`<p>${text}</p>`}</div>
      ${outcome(id)}
      <div class="toolbar">
        <button type="button" class="button" name="close" @click=${() => dialog.close()}>${
          done || isUnderWay(id) ? "Close" : "Cancel"
        }</button>
        ${
          done
            ? nothing
            : html`
          <button type="button" class="button primary" name="confirm" aria-disabled=${isUnderWay(id)}
            @click=${takeStep}>${label}</button>`
        }
      </div>
    </div>`;

  function open() {
    if (dialog.open) return;
    document.body.append(dialog);
    mount(dialog, view);
    dialog.showModal();
  }

  async function takeStep() {
    if (isUnderWay(id)) return;
    underWay.set(key, open);
    await request(id, async () => {
      done = await action();
      return "";
    });
    underWay.delete(key);
    open();
    if (done) dialog.querySelector("button")?.focus();
  }

  open();
}
