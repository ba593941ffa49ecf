import { button } from "./controls.js";
import { GradesPanel } from "./grades-panel.js";
import { card, h, patch } from "../common/dom.js";
import { Feedback } from "../common/feedback.js";
import { redraw } from "../common/redraw.js";
import { number } from "../common/words.js";
import { privateApi } from "../league/private-link.js";

/** @import { PrivatePage } from "../league/private-page.js" */
/** @import { SectionFilter } from "./sections.js" */

const PHASES = {
  waiting: "The final waits for the last uploads and their checks.",
  building: "The engines are being built.",
  playing: "The final is being played, and the league's own games wait.",
  reviewing: "The moves are being judged, and the feedback is being written.",
};

/** Plays the final, follows it, and shows its grades. */
export class FinalCard {
  #state = h("div", { class: "stack tight", id: "final-state" });
  #feedback = new Feedback();
  #play = button("play", "Play the final", () => this.#feedback.run(() => this.#toggle()));
  element = card(
    "The final",
    this.#state,
    h("div", { class: "buttons" }, this.#play),
    this.#feedback.element,
  );
  isPlaying = false;
  #grades;
  #frame;
  #newest = {};

  /**
   * @param {PrivatePage<TeacherPage>} frame
   * @param {SectionFilter} sections
   */
  constructor(frame, sections) {
    this.#frame = frame;
    this.#grades = new GradesPanel(sections, (route, body) => this.#change(route, body));
    this.element.id = "final";
    this.element.append(this.#grades.element);
  }

  /** @param {TeacherPage} page */
  async draw({ assistant }) {
    this.#grades.mayPublish = assistant === null;
    const request = (this.#newest = {});
    // The frame says when the server is gone.
    const final = await privateApi("teacher/final").catch(() => null);
    if (final && request === this.#newest) this.#show(final);
  }

  async #toggle() {
    await this.#change("", { playing: !this.isPlaying });
    return "";
  }

  /**
   * @param {string} route below the final's
   * @param {object} body
   */
  async #change(route, body) {
    const final = await privateApi(`teacher/final${route}`, body);
    this.#newest = {};
    this.#show(final);
    this.#frame.refresh();
  }

  /** @param {FinalPage} final */
  #show(final) {
    const { phase, played, scheduled, notices, failure, grades } = final;
    const hasBegun = !this.isPlaying && phase !== "idle";
    this.isPlaying = phase !== "idle";
    // The frame then asks more often.
    if (hasBegun) this.#frame.refresh();
    patch(this.#play, new Text(this.isPlaying ? "Stop" : `${grades ? "Update" : "Play"} the final`));
    redraw(
      this.#state,
      h("p", { role: "status" }, phase === "idle" ? atRest(grades) : PHASES[phase]),
      phase === "playing" && h("progress", { max: scheduled, value: played, "aria-label": "Games played" }),
      phase === "playing" && h("p", { class: "note" }, `${number(played)} of ${number(scheduled)} games`),
      failure !== null && h("p", { class: "problem" }, `Problem: ${failure}`),
      notices.length > 0 &&
        h(
          "details",
          { "data-key": "notices" },
          h("summary", {}, "What the last run said"),
          h("pre", { tabindex: 0 }, notices.join("\n")),
        ),
    );
    this.#grades.draw(final);
  }
}

/** @param {FinalGrades | null} grades */
function atRest(grades) {
  if (!grades)
    return "The final plays what each student has handed in, and gives the grades. You can update it later, which plays only what has changed.";
  return grades.outdated.length > 0
    ? `${grades.outdated.join(" ")} Update the final.`
    : "The final is up to date.";
}
