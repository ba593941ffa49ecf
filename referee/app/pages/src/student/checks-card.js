// What the checks made of an upload: the latest, unless the student asks for another.
import { checkReport } from "../league/check-report.js";
import { fetched } from "../league/fetched.js";
import { goTo } from "./go-to.js";
import { redraw } from "../common/screen.js";
import { html, keyed, nothing } from "../common/view.js";
import { count } from "../common/words.js";

/** The student's wish holds until the next upload. */
let asked = { number: 0, uploads: 0 };

/**
 * @param {number} number
 * @param {StudentPage} page
 */
export function showChecks(number, { versions }) {
  asked = { number, uploads: versions.length };
  redraw();
  goTo("checks");
}

/** @param {{ page: StudentPage }} frame */
export function checksCard(frame) {
  const { versions } = frame.page;
  const version = versions.at(asked.uploads === versions.length ? asked.number - 1 : -1);
  if (!version) return nothing;
  // All that the server's answer depends on.
  const playing = versions.find((each) => each.playing)?.number;
  const stamp = [version.number, version.status, version.queuePlace, version.late, playing].join();
  const { answer, isCurrent, failure } = fetched(frame, `me/versions/${version.number}`, stamp);
  /** @type {CheckedVersion | undefined} */
  const checked = answer;
  const words = isCurrent ? verdict(answer) : (failure?.words ?? "Waiting for the server…");
  return html`
    <section class="card" id="checks" data-status=${isCurrent ? checked?.version.status : nothing}>
      <h2>The checks of version ${version.number}</h2>
      <p class="outcome" role="status">${words}</p>
      ${checked && keyed(version.number, checkReport(checked.findings))}
    </section>`;
}

/** @param {CheckedVersion} checked */
function verdict({ version: { number, status, queuePlace }, outcome }) {
  if (status === "checking") return `Version ${number} is being built and checked.`;
  return queuePlace > 1
    ? `${outcome} The queue has ${count(queuePlace - 1, "upload")} ahead of it.`
    : outcome;
}
