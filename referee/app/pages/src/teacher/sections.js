// The choice of one section of the roster, which the lists of students then keep to.
import { redraw } from "../common/screen.js";
import { html, live, nothing } from "../common/view.js";

let chosen = "";

/** @param {TeacherPage} page */
export function sectionChoice(page) {
  const names = [...new Set(page.entries.flatMap(({ sections }) => sections))];
  if (names.length === 0) return nothing;
  names.sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
  /** @param {{ target: HTMLSelectElement }} event */
  const onChange = ({ target }) => {
    chosen = target.value;
    redraw();
  };
  const shown = section(page);
  return html`
    <label id="sections">Section
      <select name="section" @change=${onChange}>${["", ...names].map(
        (name) => html`
        <option value=${name} .selected=${live(name === shown)}>${name || "All sections"}</option>`,
      )}</select>
    </label>`;
}

/**
 * Returns the rows whose entries are in the chosen section, in the order of their names.
 * @template {{ id: string, name: string }} Row
 * @param {TeacherPage} page
 * @param {Row[]} rows
 */
export function inSection(page, rows) {
  const shown = section(page);
  const ids = new Set(page.entries.filter(({ sections }) => sections.includes(shown)).map(({ id }) => id));
  return rows.filter(({ id }) => !shown || ids.has(id)).sort((a, b) => a.name.localeCompare(b.name));
}

/**
 * A section that has left the roster is no longer chosen.
 * @param {TeacherPage} page
 */
function section({ entries }) {
  return entries.some(({ sections }) => sections.includes(chosen)) ? chosen : "";
}
