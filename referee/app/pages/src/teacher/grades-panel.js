import { openAppeal } from "./appeal-dialog.js";
import { button, inlineForm } from "./controls.js";
import { h, onChoice, patch } from "../common/dom.js";
import { save } from "../common/download.js";
import { Feedback } from "../common/feedback.js";
import { redraw } from "../common/redraw.js";
import { count, number } from "../common/words.js";
import { askFirst } from "../league/confirm.js";
import { localTime } from "../league/league-words.js";
import { privateApi, privateDownload } from "../league/private-link.js";

/** @import { SectionFilter } from "./sections.js" */

const STATUS = { played: "", absent: "Nothing was handed in.", withdrawn: "Withdrawn." };

/** The final's grades, and the ways in which they leave the league. */
export class GradesPanel {
  #rows = h("ul", { class: "rows", id: "grades", tabindex: 0, "aria-label": "The grades" });
  #sheet = h("input", { type: "file", name: "sheet", accept: ".csv,text/csv", required: true });
  #column = h("input", { name: "column", autocomplete: "off" });
  #remarks = h("div", { class: "stack tight", id: "sheet-remarks" });
  #published = h("p", { id: "published", role: "status" });
  #publish = button("publish", "Publish the grades…", () => this.#askToPublish());
  #takeBack = button("take-back", "Take them back…", () => this.#askToTakeBack());
  #feedback = new Feedback();
  element = h(
    "div",
    { class: "stack", hidden: true },
    this.#rows,
    h("div", { class: "buttons" }, this.#download("feedback.zip"), this.#download("grades.csv")),
    this.#feedback.element,
    inlineForm(
      "fill",
      "Fill in the sheet",
      [
        ["Your course site's grade sheet", this.#sheet],
        ["Its column, if it has several", this.#column],
      ],
      () => this.#fill(),
    ),
    this.#remarks,
    this.#published,
    h("div", { class: "buttons" }, this.#publish, this.#takeBack),
  );
  mayPublish = false;
  #sections;
  #change;
  /** @type {FinalGrades} */
  #grades = { edition: "", outdated: [], outOf: null, rows: [] };

  /**
   * @param {SectionFilter} sections
   * @param {(route: string, body: object) => Promise<void>} change
   */
  constructor(sections, change) {
    this.#sections = sections;
    this.#change = change;
    sections.onChange(() => this.#drawRows());
    onChoice(this.#rows, (index) =>
      this.#feedback.run(() => openAppeal(this.#grades.rows[index].id, change)),
    );
  }

  /** @param {FinalPage} final */
  draw({ grades, published }) {
    this.element.hidden = !grades;
    if (!grades) return;
    this.#grades = { ...grades, rows: grades.rows.toSorted((a, b) => a.name.localeCompare(b.name)) };
    this.#drawRows();
    const isCurrent = published?.edition === grades.edition;
    this.#publish.hidden = !this.mayPublish || isCurrent;
    this.#takeBack.hidden = !this.mayPublish || !published;
    const since = isCurrent ? "" : " They have changed since, and the students still see the old ones.";
    patch(
      this.#published,
      new Text(
        published
          ? `The grades were published ${localTime(published.at)}.${since}`
          : "No student can see a grade yet.",
      ),
    );
  }

  #drawRows() {
    const { rows, outOf } = this.#grades;
    redraw(
      this.#rows,
      ...rows.map((row, index) => this.#sections.shows(row.id) && gradeRow(row, index, outOf)),
    );
  }

  /** @param {string} name */
  #download(name) {
    return button(name, `Download ${name}`, () =>
      this.#feedback.run(() => privateDownload(`teacher/final/${name}`)),
    );
  }

  async #fill() {
    const form = new FormData();
    form.append("file", this.#sheet.files?.[0] ?? "");
    patch(this.#remarks);
    /** @type {{ name: string, content: string, filled: number, remarks: string[] }} */
    const { name, content, filled, remarks } = await privateApi(
      `teacher/final/sheet?column=${encodeURIComponent(this.#column.value)}`,
      form,
    );
    save(
      name,
      Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)),
    );
    patch(this.#remarks, ...remarks.map((text) => h("p", { class: "hint" }, text)));
    return `${count(filled, "grade")} filled in. Upload ${name} to your course site.`;
  }

  #askToPublish() {
    const { edition } = this.#grades;
    askFirst({
      title: "Publish the grades?",
      text: "Each student of every section will see their own grade and feedback on their page.",
      label: "Publish",
      action: async () => {
        await this.#change("/publication", { published: true, edition });
        return "The grades are published.";
      },
    });
  }

  #askToTakeBack() {
    askFirst({
      title: "Take the grades back?",
      text: "The students' pages will show no grade until you publish again.",
      label: "Take them back",
      action: async () => {
        await this.#change("/publication", { published: false });
        return "No student can see a grade now.";
      },
    });
  }
}

/**
 * @param {FinalRow} row
 * @param {number} value
 * @param {number | null} outOf
 */
function gradeRow({ id, name, status, version, points, low, high, remark }, value, outOf) {
  const notes = [
    STATUS[status] || `Version ${version}.`,
    low !== null && high !== null && `With other openings: ${number(low)} to ${number(high)}.`,
    remark,
  ];
  return h(
    "li",
    { "data-entry": id },
    h("div", {}, h("b", {}, h("bdi", {}, name)), h("p", { class: "note" }, notes.filter(Boolean).join(" "))),
    h(
      "span",
      { class: "points" },
      points !== null && outOf !== null && `${number(points)} of ${number(outOf)}`,
    ),
    h(
      "button",
      {
        type: "button",
        class: "button",
        name: "appeal",
        value,
        "data-key": id,
        "aria-label": `Look into ${name}`,
      },
      "Look into it",
    ),
  );
}
