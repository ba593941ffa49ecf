/**
 * Calls the action that a key names, unless the key was meant for a field or for the browser.
 * @param {Record<string, () => unknown>} actions
 * @param {AbortSignal} [signal]
 */
export function onKeys(actions, signal) {
  // Space presses a button that Tab has reached, but not one that a click left the focus on.
  let tabbed = false;
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    /** @param {string} selector */
    const within = (selector) => event.target instanceof Element && event.target.closest(selector);
    tabbed ||= event.key === "Tab";
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!action || within("input, textarea, dialog") || event.altKey || event.ctrlKey || event.metaKey)
      return;
    if (within("select") && /^[ 0-9]$/.test(event.key)) return;
    if (event.key === " " && tabbed && within("button, summary")) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", listener, { signal });
  document.addEventListener("pointerdown", () => (tabbed = false), { signal });
}
