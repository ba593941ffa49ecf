// The parts of the teacher's page that have no controls.
import { card, figures, html, nothing } from "../common/view.js";
import { count, number } from "../common/words.js";
import { fullTime, localTime, size } from "../league/league-words.js";
import { versionTags } from "../league/version-tags.js";
/** @import { Content } from "../common/view.js" */

const UNFOLDED = 6;

/** @param {TeacherPage} page */
export function problemsNotice({ problems }) {
  return html`
    <div class="stack tight" id="problems" role="alert" ?hidden=${problems.length === 0}>
      ${problems.map((text) => html`<p class="problem">Problem: ${text}</p>`)}
    </div>`;
}

/** @param {TeacherPage} page */
export function newLinksNotice({ entries }) {
  const names = entries.filter(({ linkRenewed }) => linkRenewed).map(({ name }) => name);
  if (names.length === 0) return nothing;
  return html`
    <p class="hint" id="new-links" role="status"><b>Send new links to: </b><bdi>${names.join(", ")}</bdi>. An
      edit of the roster has closed a link that they had. The one to send is in links.csv.</p>`;
}

/** @param {TeacherPage} page */
export function serverCard({ games, unsettled, disk: { usedBytes, limitBytes, freeBytes } }) {
  return card(
    "The server",
    html`
    <div class="stack tight" id="totals">
      ${figures([
        ["Games played", number(games)],
        ["Still being rated", count(unsettled, "version")],
      ])}
      <p>The league uses ${size(usedBytes)} of its ${size(limitBytes)}. The disk has
        ${size(freeBytes)} free.</p>
      <progress max=${limitBytes} value=${usedBytes} aria-label="Disk in use"></progress>
    </div>`,
  );
}

/** @param {TeacherPage} page */
export function queueCard({ queue }) {
  const rows = queue.map(
    ({ name, version }) => html`
    <li>
      <p><bdi>${name}</bdi>, version ${version.number}</p>
      <p class="tagged">${versionTags(version)}</p>
    </li>`,
  );
  return card("Waiting for checks", folded("queue", rows, "No upload is waiting."));
}

/** @param {TeacherPage} page */
export function actionsCard({ actions }) {
  const rows = actions.map(
    ({ time, assistant, lead, deadline }) => html`
    <li>
      <div>
        <p>${deadline === null ? lead : `${lead} ${fullTime(deadline)}.`}</p>
        <p class="note"><bdi>${assistant ?? "The teacher"}</bdi>, ${localTime(time)}</p>
      </div>
    </li>`,
  );
  return card("What has been changed", folded("actions", rows, "Nothing has been changed yet."));
}

/**
 * @param {string} id
 * @param {Content[]} rows
 * @param {string} ifNone
 */
function folded(id, rows, ifNone) {
  const rest = rows.slice(UNFOLDED);
  const first = html`<ol class="rows">${rows.slice(0, UNFOLDED)}</ol>`;
  const more = html`
    <details><summary>${number(rest.length)} more</summary><ol class="rows">${rest}</ol></details>`;
  return html`
    <div class="stack tight" id=${id}>
      ${rows.length > 0 ? first : html`<p class="note">${ifNone}</p>`}
      ${rest.length > 0 ? more : nothing}
    </div>`;
}
