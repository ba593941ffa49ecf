import { patch } from "./dom.js";

/**
 * Patches an element whose rows may shift. What has a `data-key` stays open, and keeps the focus.
 * @param {HTMLElement} element
 * @param {(HTMLElement | null | false)[]} content
 */
export function redraw(element, ...content) {
  const opened = new Set(keyed(element, "details[open]").map(keyOf));
  const focused = keyed(element, ":focus").map(keyOf)[0];
  for (const details of content.flatMap((part) => (part ? keyed(part, "details") : []))) {
    details.toggleAttribute("open", opened.has(keyOf(details)));
  }
  patch(element, ...content);
  if (focused === undefined) return;
  // A button that now stands for something else must not take the next Enter.
  const heir = keyed(element, "").find((part) => keyOf(part) === focused);
  if (!heir) element.tabIndex = -1;
  (heir ?? element).focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} root
 * @param {string} selector
 */
function keyed(root, selector) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-key]"));
  return [root, ...all].filter((part) => part.matches(`${selector}[data-key]`));
}

/** @param {HTMLElement} part */
function keyOf(part) {
  return part.dataset.key;
}
