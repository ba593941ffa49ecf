// The final's grades, and the ways in which they leave the league.
import { openAppeal } from "./appeal-dialog.js";
import { button } from "../league/button.js";
import { inlineForm, stepButtons } from "./controls.js";
import { changeFinal } from "./final-state.js";
import { inSection } from "./sections.js";
import { save } from "../common/download.js";
import { html, nothing, repeat } from "../common/view.js";
import { count, number } from "../common/words.js";
import { askFirst } from "../league/confirm.js";
import { localTime } from "../league/league-words.js";
import { privateDownload } from "../league/private-link.js";

const STATUS = { played: "", absent: "Nothing was handed in.", withdrawn: "Withdrawn." };

/** What did not match in the sheet that was last filled in, and the key of that request. */
let lastSheet = { key: "", remarks: /** @type {string[]} */ ([]) };

/**
 * @param {TeacherFrame} frame
 * @param {FinalGrades} grades
 */
export function gradesPanel(frame, grades) {
  // It is in the keys of the requests, since what was said of other grades is not true of these.
  const standing = `${grades.edition} ${grades.outdated.length > 0}`;
  return html`
    <div class="stack">
      <ul class="rows" id="grades" tabindex="0" aria-label="The grades">${repeat(
        inSection(frame.page, grades.rows),
        ({ id }) => id,
        (row) => gradeRow(frame, row, grades.outOf),
      )}</ul>
      ${stepButtons(
        ["feedback.zip", "grades.csv"].map((name) => ({
          key: `${name} ${standing}`,
          subject: name,
          name,
          label: `Download ${name}`,
          action: () => privateDownload(`teacher/final/${name}`),
        })),
      )}
      ${sheetForm(frame, `sheet ${standing}`)}
      ${publication(frame, grades)}
    </div>`;
}

/**
 * @param {TeacherFrame} frame
 * @param {FinalRow} row
 * @param {number | null} outOf
 */
function gradeRow(frame, row, outOf) {
  const { id, name, status, version, points, low, high, remark } = row;
  const notes = [
    STATUS[status] || `Version ${version}.`,
    low !== null && high !== null && `With other openings: ${number(low)} to ${number(high)}.`,
    remark && `Remarks: ${remark}`,
  ];
  const grade = points !== null && outOf !== null ? `${number(points)} of ${number(outOf)}` : nothing;
  return html`
    <li data-entry=${id}>
      <div><b><bdi>${name}</bdi></b><p class="note">${notes.filter(Boolean).join(" ")}</p></div>
      <span class="points">${grade}</span>
      ${button("appeal", "Look into it", () => openAppeal(frame, row), { spoken: `Look into ${name}` })}
    </li>`;
}

/**
 * @param {TeacherFrame} frame
 * @param {string} key
 */
function sheetForm(frame, key) {
  const remarks = lastSheet.key === key ? lastSheet.remarks : [];
  return html`
    ${inlineForm({
      key,
      subject: "The grade sheet",
      name: "fill",
      label: "Fill in the sheet",
      fields: html`
        <label>Your course site's grade sheet
          <input type="file" name="sheet" accept=".csv,text/csv" required />
        </label>
        <label>Its column, if it has several <input name="column" autocomplete="off" /></label>`,
      async action({ sheet, column }) {
        const form = new FormData();
        form.append("file", sheet);
        lastSheet = { key, remarks: [] };
        const filled = await frame.post(`final/sheet?column=${encodeURIComponent(column)}`, form);
        save(
          filled.name,
          Uint8Array.from(atob(filled.content), (byte) => byte.charCodeAt(0)),
        );
        lastSheet = { key, remarks: filled.remarks };
        return `${count(filled.filled, "grade")} filled in. Upload ${filled.name} to your course site.`;
      },
    })}
    <div class="stack tight" id="sheet-remarks" ?hidden=${remarks.length === 0}>
      ${remarks.map((text) => html`<p class="hint">${text}</p>`)}
    </div>`;
}

/**
 * @param {TeacherFrame} frame
 * @param {FinalGrades} grades
 */
function publication(frame, { edition }) {
  const { published } = frame.page.theFinal;
  const isCurrent = published?.edition === edition;
  const since = isCurrent ? "" : " They have changed since, and the students still see the old ones.";
  const words = published
    ? `The grades were published ${localTime(published.at)}.${since}`
    : "No student can see a grade yet.";
  return html`
    <p id="published" role="status">${words}</p>
    <div class="buttons" ?hidden=${frame.page.assistant !== null}>
      ${isCurrent ? nothing : button("publish", "Publish the grades…", () => askToPublish(frame, edition))}
      ${published ? button("take-back", "Take them back…", () => askToTakeBack(frame)) : nothing}
    </div>`;
}

/**
 * @param {TeacherFrame} frame
 * @param {string} edition of the grades that were read
 */
function askToPublish(frame, edition) {
  askFirst({
    key: "publication",
    title: "Publish the grades?",
    text: "Each student of every section will see their own grade and feedback on their page.",
    label: "Publish",
    async action() {
      await changeFinal(frame, "/publication", { published: true, edition });
      return () => html`<p>The grades are published.</p>`;
    },
  });
}

/** @param {TeacherFrame} frame */
function askToTakeBack(frame) {
  askFirst({
    key: "publication",
    title: "Take the grades back?",
    text: "The students' pages will show no grade until you publish again.",
    label: "Take them back",
    async action() {
      await changeFinal(frame, "/publication", { published: false });
      return () => html`<p>No student can see a grade now.</p>`;
    },
  });
}
