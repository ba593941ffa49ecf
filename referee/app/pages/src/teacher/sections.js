import { h, patch } from "../common/dom.js";

/** The choice of one section of the roster, which the lists of students then keep to. */
export class SectionFilter {
  #select = h("select", {
    name: "section",
    onchange: () => this.#listeners.forEach((listener) => listener()),
  });
  element = h("label", { id: "sections" }, "Section", this.#select);
  /** @type {(() => void)[]} */
  #listeners = [];
  /** @type {Map<string, string[]>} */
  #sections = new Map();

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** @param {string} id an entry's */
  shows(id) {
    return !this.#select.value || Boolean(this.#sections.get(id)?.includes(this.#select.value));
  }

  /** @param {TeacherPage} page */
  draw({ entries }) {
    this.#sections = new Map(entries.map(({ id, sections }) => [id, sections]));
    const names = [...new Set(entries.flatMap(({ sections }) => sections))];
    names.sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
    const chosen = this.#select.value;
    this.element.hidden = names.length === 0;
    patch(
      this.#select,
      h("option", { value: "" }, "All sections"),
      ...names.map((value) => h("option", { value }, value)),
    );
    this.#select.value = names.includes(chosen) ? chosen : "";
  }
}
