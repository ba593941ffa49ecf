import { h } from "./dom.js";

/** The line under a control that tells what came of using it. */
export class Feedback {
  element = h("p", { class: "feedback", role: "status" });
  #busy = false;

  /**
   * Does one thing at a time, so that a double click does it once.
   * @param {() => Promise<string>} action returns the words for its success, or throws the reason
   */
  async run(action) {
    if (this.#busy) return;
    this.#busy = true;
    this.say("");
    try {
      this.say(await action());
    } catch (error) {
      this.say(/** @type {Error} */ (error).message, true);
    } finally {
      this.#busy = false;
    }
  }

  /** @param {string} text */
  say(text, isProblem = false) {
    this.element.textContent = text;
    this.element.classList.toggle("problem", isProblem);
  }
}
