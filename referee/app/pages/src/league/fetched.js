import { redraw } from "../common/screen.js";
import { html, nothing } from "../common/view.js";
import { privateApi } from "./private-link.js";

/**
 * @typedef {object} Fetched
 * @property {string} stamp
 * @property {any} answer while a newer one is on its way or has failed, that of an earlier stamp
 * @property {boolean} isCurrent
 * @property {{ words: string, page: object }} [failure]
 */

/** @type {Map<string, Fetched>} */
const byRoute = new Map();

/**
 * A detail that is too large to come with the page. It is asked for when a view first needs it, again when
 * its stamp changes, and after a failure with the next update of the page.
 * @param {{ page: object }} frame
 * @param {string} route
 * @param {string} stamp changes whenever the detail may have
 */
export function fetched(frame, route, stamp) {
  const known = byRoute.get(route);
  if (known?.stamp === stamp && (known.failure?.page ?? frame.page) === frame.page) return known;
  /** @type {Fetched} */
  const detail = { stamp, answer: known?.answer, isCurrent: false };
  byRoute.set(route, detail);
  privateApi(route)
    .then(
      (answer) => Object.assign(detail, { answer, isCurrent: true }),
      (error) => (detail.failure = { words: error.message, page: frame.page }),
    )
    .then(redraw);
  return detail;
}

/**
 * Says why a detail is not there yet.
 * @param {Fetched} detail
 */
export function whyMissing({ isCurrent, failure }) {
  if (isCurrent) return nothing;
  return failure ? html`<p class="problem">${failure.words}</p>` : html`<p class="note loading">Loading…</p>`;
}
