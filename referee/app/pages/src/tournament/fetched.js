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
  /** The connection on which the value came. */
  #connection = 0;

  /**
   * Asks, unless the last request had the same stamp. Only one is under way at a time, so that a slow
   * line still gets its answers; the redraw after each sends the next.
   * @param {number} connection a server that comes back may have another run, so nothing older is built on
   * @param {string} stamp changes whenever the answer may have
   * @param {(last: T | undefined) => Promise<T>} load
   */
  ask(connection, stamp, load) {
    if (this.#request || `${connection} ${stamp}` === this.#stamp) return;
    this.#stamp = `${connection} ${stamp}`;
    const last = connection === this.#connection ? this.value : undefined;
    this.#request = load(last)
      .then(
        (value) => void ([this.value, this.problem, this.#connection] = [value, "", connection]),
        (error) => void ([this.value, this.problem] = [last, error.message]),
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
