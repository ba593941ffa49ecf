// The teacher's requests. An outcome is shown even if its row or its dialog has gone by then.
import { redraw } from "../common/screen.js";
import { html, repeat } from "../common/view.js";
import { hasOutcome, isUnderWay, lineOf, outcome, request } from "../league/requests.js";

/**
 * @typedef {object} Step
 * @property {string} key the request's
 * @property {string} subject whom or what it is about, for an outcome that is shown out of its place
 * @property {() => Promise<import("../league/requests.js").Success>} action
 */

/** @type {Map<string, string>} the subjects of the requests whose line was gone when they ended */
const unseen = new Map();

/** @param {Step} step */
export async function take({ key, subject, action }) {
  if (isUnderWay(key)) return;
  unseen.delete(key);
  await request(key, action);
  if (lineOf(key)) return;
  unseen.set(key, subject);
  redraw();
}

/** The outcomes that have lost their place. They stay at the foot of the screen until they are closed. */
export function unseenOutcomes() {
  /** @param {string} key */
  const close = (key) => {
    unseen.delete(key);
    redraw();
  };
  return html`
    <div class="stack tight" id="unseen" aria-live="polite">${repeat(
      [...unseen].filter(([key]) => hasOutcome(key)),
      ([key]) => key,
      ([key, subject]) => html`
        <div class="card">
          <div><p class="note"><bdi>${subject}</bdi></p>${outcome(key)}</div>
          <button type="button" class="button" @click=${() => close(key)}>Close</button>
        </div>`,
    )}</div>`;
}
