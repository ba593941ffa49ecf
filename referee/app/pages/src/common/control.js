import { h } from "./dom.js";

/** A button that keeps its place and the focus when it has nothing to do. */
export class Control {
  /**
   * @param {string} id
   * @param {string} label
   * @param {string} key the one that also presses it
   * @param {() => unknown} action
   */
  constructor(id, label, key, action) {
    this.key = key.toLowerCase();
    this.press = () => this.element.getAttribute("aria-disabled") === "true" || action();
    /** @type {HTMLButtonElement} */
    this.element = h(
      "button",
      {
        type: "button",
        class: "button",
        id,
        title: `Key: ${key}`,
        "aria-keyshortcuts": key,
        onclick: this.press,
      },
      label,
    );
  }

  /** @param {boolean} enabled */
  set enabled(enabled) {
    this.element.setAttribute("aria-disabled", `${!enabled}`);
  }

  /** @param {string} label */
  set label(label) {
    if (this.element.textContent !== label) this.element.textContent = label;
  }
}
