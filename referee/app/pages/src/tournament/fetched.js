import { redraw } from "../common/screen.js";

/**
 * What a view has asked a source for. The last answer stays while the next is on its way.
 * @template T
 */
export class Fetched {
  /** @type {T | undefined} */
  value;
  problem = "";
  /** @type {Promise<void> | null} */
  #request = null;
  /** @type {string | null} */
  #stamp = null;

  /**
   * Asks, unless the last request had the same stamp. Only one is under way at a time, so that a slow
   * line still gets its answers; the redraw after each sends the next.
   * @param {string} stamp changes whenever the answer may have
   * @param {(last: T | undefined) => Promise<T>} load
   */
  ask(stamp, load) {
    if (this.#request || stamp === this.#stamp) return;
    this.#stamp = stamp;
    this.#request = load(this.value)
      .then(
        (value) => void ([this.value, this.problem] = [value, ""]),
        (error) => void (this.problem = error.message),
      )
      .finally(() => {
        this.#request = null;
        redraw();
      });
  }

  /** Has the next draw ask again, if the last request failed. */
  retry() {
    if (this.problem) this.#stamp = null;
  }

  /** Waits for the request that is under way. */
  async answered() {
    await this.#request;
  }
}
