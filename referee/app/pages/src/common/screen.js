import { render } from "./view.js";
/** @import { Content } from "./view.js" */

/** @type {Map<HTMLElement, () => Content>} */
const views = new Map();

/**
 * Draws a view into an element, now and at every `redraw` for as long as that is in the document.
 * @param {HTMLElement} holder
 * @param {() => Content} view
 */
export function mount(holder, view) {
  views.set(holder, view);
  render(view(), holder);
}

/** Draws everything from the state as it now is. Whatever changes that state calls this. */
export function redraw() {
  const focused = document.activeElement;
  const around = focused?.closest("section, dialog, main");
  for (const [holder, view] of views) {
    if (holder.isConnected) render(view(), holder);
    else views.delete(holder);
  }
  if (focused instanceof HTMLElement && document.activeElement === document.body) refocus(focused, around);
}

/**
 * A control loses the focus when its row moves. One that is gone leaves it to its card, and not to a
 * neighbour, which would take the next Enter.
 * @param {HTMLElement} focused
 * @param {Element | null | undefined} around
 */
function refocus(focused, around) {
  if (focused.isConnected) return focused.focus({ preventScroll: true });
  const heir = around?.isConnected ? around : document.querySelector("main");
  if (!(heir instanceof HTMLElement)) return;
  heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}
