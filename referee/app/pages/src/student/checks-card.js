// What the checks made of an upload: the latest, unless the student asks for another.
import { checkReport } from "../league/check-report.js";
import { privateApi } from "../league/private-link.js";
import { goTo } from "./go-to.js";
import { redraw } from "../common/screen.js";
import { html, keyed, nothing } from "../common/view.js";
import { count } from "../common/words.js";

/** The student's wish holds until the next upload. */
let asked = { number: 0, uploads: 0 };
/** @type {{ subject: string, page: StudentPage, problem?: string } | undefined} the latest request */
let inquiry;
/** @type {{ subject: string, checked: CheckedVersion } | undefined} */
let answer;

/**
 * @param {number} number
 * @param {StudentPage} page
 */
export function showChecks(number, { versions }) {
  asked = { number, uploads: versions.length };
  redraw();
  goTo("checks");
}

/** @param {StudentPage} page */
export function checksCard(page) {
  const { versions } = page;
  const version = versions.at(asked.uploads === versions.length ? asked.number - 1 : -1);
  if (!version) return nothing;
  // All that the server's answer depends on.
  const playing = versions.find((each) => each.playing)?.number;
  const subject = [version.number, version.status, version.queuePlace, version.late, playing].join();
  if (inquiry?.subject !== subject || (inquiry.problem && inquiry.page !== page)) ask(version, subject, page);
  const checked = answer?.checked.version.number === version.number ? answer.checked : undefined;
  const isCurrent = checked && answer?.subject === subject;
  const words = isCurrent ? verdict(checked) : (inquiry?.problem ?? "Waiting for the server…");
  return html`
    <section class="card" id="checks" data-status=${isCurrent ? checked.version.status : nothing}>
      <h2>The checks of version ${version.number}</h2>
      <p class="outcome" role="status">${words}</p>
      ${checked && keyed(version.number, checkReport(checked.findings))}
    </section>`;
}

/**
 * @param {LeagueVersion} version
 * @param {string} subject
 * @param {StudentPage} page a request that has failed is made again with the next one
 */
async function ask({ number }, subject, page) {
  const own = (inquiry = { subject, page });
  const reply = await privateApi(`me/versions/${number}`).catch((error) => error);
  if (own !== inquiry) return;
  if (reply instanceof Error) inquiry = { ...own, problem: reply.message };
  else answer = { subject, checked: reply };
  redraw();
}

/** @param {CheckedVersion} checked */
function verdict({ version: { number, status, queuePlace }, outcome }) {
  if (status === "checking") return `Version ${number} is being built and checked.`;
  return queuePlace > 1
    ? `${outcome} The queue has ${count(queuePlace - 1, "upload")} ahead of it.`
    : outcome;
}
