import { html, nothing } from "../common/view.js";

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {object} [options]
 * @param {string} [options.spoken] tells it from the like buttons of other rows
 * @param {boolean} [options.isBusy] it then does nothing, and keeps the focus
 */
export function button(name, label, onClick, { spoken, isBusy = false } = {}) {
  return html`<button type="button" class="button" name=${name} aria-label=${spoken ?? nothing}
    aria-disabled=${isBusy} @click=${() => isBusy || onClick()}>${label}</button>`;
}
