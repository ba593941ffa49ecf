import { deadlineForm } from "./deadline-form.js";
import { card, h, patch } from "../common/dom.js";
import { fullTime } from "../league/league-words.js";
/** @import { PrivatePage } from "../league/private-page.js" */

/** The deadline of the whole class, and a way to extend it. */
export class DeadlineCard {
  #words = h("div", { class: "stack tight", id: "deadline" });
  element = card("Deadline", this.#words);
  #frame;
  #deadlineMs = 0;

  /** @param {PrivatePage<TeacherPage>} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /** @param {TeacherPage} page */
  draw({ deadline, acceptsLate }) {
    if (!deadline)
      return patch(
        this.#words,
        h("p", {}, "There is none. To set one, give the league's file a “deadline”."),
      );
    this.#deadlineMs = Date.parse(deadline);
    const after = acceptsLate ? "marked late" : "refused";
    patch(
      this.#words,
      h("p", {}, "The deadline is ", h("b", {}, fullTime(deadline)), `. An upload after that is ${after}.`),
    );
    if (this.element.querySelector("form")) return;
    this.element.append(
      deadlineForm("Extend for everybody", deadline, (time) => this.#extend(time)),
      h(
        "p",
        { class: "note" },
        "This holds for the whole class. Whoever already has a later deadline keeps it.",
      ),
    );
  }

  /** @param {string} time */
  async #extend(time) {
    // The server would take it, and move nobody's deadline.
    if (Date.parse(time) <= this.#deadlineMs) throw new Error("Choose a time after the present deadline.");
    await this.#frame.change("deadline", { deadline: time });
  }
}
