// What a page has asked of the server, and what came of it. A request is sent once, and its outcome is shown.
import { redraw } from "../common/screen.js";
import { html } from "../common/view.js";

/**
 * @typedef {string | { words: string, holds: () => boolean }} Success words on how things stand, such as
 *   which version plays, come with a test, and go when that fails
 * @typedef {{ words: string, kind: "waiting" | "problem" | "done", holds?: () => boolean }} Outcome
 */

/** @type {Map<string, Outcome>} */
const outcomes = new Map();

/** @param {string} key */
export function isUnderWay(key) {
  return outcomes.get(key)?.kind === "waiting";
}

/**
 * Does something, unless the same is under way.
 * @param {string} key names the control, or the controls that share a line for their outcome
 * @param {() => Promise<Success>} action throws the reason for a refusal
 * @param {string} [waiting] what is said meanwhile
 */
export async function request(key, action, waiting = "Waiting for the server…") {
  if (isUnderWay(key)) return;
  outcomes.set(key, { words: waiting, kind: "waiting" });
  redraw();
  try {
    const success = await action();
    outcomes.set(key, { ...(typeof success === "string" ? { words: success } : success), kind: "done" });
  } catch (error) {
    // Its reason may pass, but that it failed then stays true.
    const time = new Date().toLocaleTimeString("en-GB", { timeStyle: "short" });
    outcomes.set(key, {
      words: `Your try at ${time}: ${/** @type {Error} */ (error).message}`,
      kind: "problem",
    });
  }
  redraw();
  // A success shows in the page itself. A refusal changes nothing but its line, which may be far away.
  if (outcomes.get(key)?.kind === "problem") lineOf(key)?.scrollIntoView({ block: "nearest" });
}

/**
 * Finds where a request's outcome stands, if that is on the page.
 * @param {string} key
 */
export function lineOf(key) {
  return document.querySelector(`[data-request="${CSS.escape(key)}"]`);
}

/**
 * Tells whether there is anything to say of a request that is still true.
 * @param {string} key
 */
export function hasOutcome(key) {
  if (outcomes.get(key)?.holds?.() === false) outcomes.delete(key);
  return Boolean(outcomes.get(key)?.words);
}

/**
 * The line that tells how a request stands. It is there while empty, so that a screen reader hears it change.
 * @param {string} key
 */
export function outcome(key) {
  const { words = "", kind = "" } = (hasOutcome(key) && outcomes.get(key)) || {};
  return html`<p class="feedback ${kind}" role="status" data-request=${key} .textContent=${words}></p>`;
}

/** On a fast line the answer comes between two clicks, and the second would meet a page that has changed. */
export function ignoreSecondPresses() {
  /** @param {Event} event */
  const ignore = (event) => {
    if (!(event.target instanceof Element) || !event.target.closest("button, input, summary")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", (event) => event.detail > 1 && ignore(event), { capture: true });
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && ignore(event), {
    capture: true,
  });
}

/** Whoever leaves now would never see the outcome, so the browser asks first. */
export function askBeforeLeaving() {
  addEventListener(
    "beforeunload",
    (event) => [...outcomes.keys()].some(isUnderWay) && event.preventDefault(),
  );
}
