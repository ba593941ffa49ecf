// Tells a student what to do next, at the top of a page that can be long.
import { showChecks } from "./checks-card.js";
import { goTo } from "./go-to.js";
import { whyClosed } from "./refusal.js";
import { html, nothing } from "../common/view.js";
import { count, number } from "../common/words.js";

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} text
 * @property {[label: string, action: () => void]} [button]
 */

/** @param {StudentPage} page */
export function nextStepCard(page) {
  // Once nothing can be uploaded, nothing can be mended.
  const repairs = page.closed === null && !page.grade ? [failedUpload(page), forfeits(page)] : [];
  const urgent = repairs.filter((step) => step !== undefined);
  return html`
    <section class="card ${urgent.length > 0 ? "urgent" : ""}" id="next">
      <p class="eyebrow">What to do next</p>
      ${(urgent.length > 0 ? urgent : [usualStep(page)]).map(
        ({ title, text, button }) => html`
        <div class="stack tight">
          <h2>${title}</h2>
          <p>${text}</p>
          ${button ? html`<button type="button" class="button" @click=${button[1]}>${button[0]}</button>` : nothing}
        </div>`,
      )}
    </section>`;
}

/**
 * @param {StudentPage} page
 * @returns {Step | undefined}
 */
function failedUpload(page) {
  const latest = page.versions.at(-1);
  if (latest?.status !== "failed") return undefined;
  return {
    title: `Mend version ${latest.number}, which has failed its checks.`,
    text: whatPlays(page),
    button: ["See what failed", () => showChecks(latest.number, page)],
  };
}

/**
 * @param {StudentPage} page
 * @returns {Step | undefined}
 */
function forfeits({ versions, forfeits: notes }) {
  const playing = versions.find((version) => version.playing);
  if (!playing || playing.forfeits === 0) return undefined;
  const latest = notes.find(({ version }) => version === playing.number)?.evidence;
  return {
    title: `Version ${playing.number} has forfeited ${number(playing.forfeits)} of ${count(playing.games, "game")}.`,
    text: `A forfeit is a loss, so mend this first. ${latest ? `The latest: ${latest.cause} ${latest.advice}` : ""}`,
    button: latest && ["See the forfeits", () => goTo("forfeits")],
  };
}

/**
 * @param {StudentPage} page
 * @returns {Step}
 */
function usualStep(page) {
  const { grade, withdrawn, versions, costlyMoves } = page;
  const closed = whyClosed(page);
  const latest = versions.at(-1);
  if (withdrawn) return { title: "Ask your teacher.", text: closed ?? "" };
  if (grade) return { title: "Read your feedback.", text: "The grades are published, and yours is below." };
  if (latest && latest.status !== "passed" && latest.status !== "failed")
    return { title: `Wait for the checks of version ${latest.number}.`, text: whatPlays(page) };
  if (closed !== null)
    return latest
      ? { title: "Wait for your grade.", text: `${closed} ${whatPlays(page)}` }
      : { title: "Ask your teacher.", text: `${closed} You have handed in nothing.` };
  /** @type {Step["button"]} */
  const upload = ["Go to the upload", () => goTo("upload")];
  if (!latest) return { title: "Upload your first engine.", text: "You have handed in nothing yet." };
  return {
    title: "Make your engine stronger.",
    text: whatPlays(page),
    button: costlyMoves.length > 0 ? ["See its costliest moves", () => goTo("costly-moves")] : upload,
  };
}

/** @param {StudentPage} page */
function whatPlays({ versions }) {
  const playing = versions.find((version) => version.playing);
  if (!playing) return "No version of yours is playing.";
  return `Version ${playing.number} is playing, and is the one that you hand in${playing.late ? ", marked late" : ""}.`;
}
