import { outcome, request } from "./requests.js";
import { html } from "../common/view.js";

/**
 * Some text, with a button that copies it.
 * @param {string} what names it on the button
 * @param {string} text
 */
export function copyLine(what, text) {
  const key = `copy ${text}`;
  /** @param {{ target: HTMLElement }} event */
  const onClick = ({ target }) => request(key, () => copy(text, target.previousElementSibling ?? target), "");
  return html`
    <div class="copy-line">
      <code>${text}</code>
      <button type="button" class="button" aria-label="Copy ${what}" @click=${onClick}>Copy</button>
      ${outcome(key)}
    </div>`;
}

/**
 * @param {string} text
 * @param {Element} shown
 */
async function copy(text, shown) {
  try {
    await navigator.clipboard.writeText(text);
    return "It is copied.";
  } catch {
    // A page that is served without TLS has no clipboard.
    getSelection()?.selectAllChildren(shown);
    return "It is selected. Copy it as you copy any text.";
  }
}
