import { card, h } from "../common/dom.js";
import { Feedback } from "../common/feedback.js";
import { localTime } from "../league/league-words.js";
import { count } from "../common/words.js";
/** @import { PrivatePage } from "../league/private-page.js" */

const NONE = "new";
/** With fewer questions than this, each is quickly answered by itself. */
const MANY = 4;

/** Asks the teacher what an edit of the roster means, where that is not clear. */
export class HeldEditCard {
  #questions = h("div", { class: "stack" });
  #feedback = new Feedback();
  #shortcuts = h(
    "div",
    { class: "buttons" },
    this.#shortcut("same", "Mark all with an unchanged name as the same student", namesake),
    this.#shortcut("none", "Mark all as new", () => NONE),
  );
  #form = h(
    "form",
    { class: "stack", onsubmit: (event) => this.#submit(event) },
    h(
      "p",
      {},
      "The old roster stays in force until you have answered, and the final has to wait. If the edit was a mistake, correct the roster's file, and these questions go away.",
    ),
    this.#shortcuts,
    this.#questions,
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "button primary", name: "settle" }, "Apply the new roster"),
    ),
  );
  element = card("Who is who on the new roster?", this.#form, this.#feedback.element);
  #frame;
  /** @type {HeldEdit | null} */
  #edit = null;
  #drawn = "";

  /** @param {PrivatePage<TeacherPage>} frame */
  constructor(frame) {
    this.#frame = frame;
    this.element.id = "held-edit";
    this.element.hidden = true;
  }

  /** @param {TeacherPage} page */
  draw({ heldEdit: edit }) {
    const drawn = JSON.stringify(edit);
    if (drawn === this.#drawn) return;
    const sameEdit = edit?.id === this.#edit?.id;
    const answers = sameEdit ? this.#answers() : {};
    if (!sameEdit) this.#feedback.say("");
    this.#drawn = drawn;
    this.#edit = edit;
    this.#form.hidden = this.element.hidden = !edit;
    const questions = edit?.questions ?? [];
    this.#shortcuts.hidden = questions.filter(({ kind }) => kind === "student").length < MANY;
    this.#questions.replaceChildren(...questions.map((question) => fieldset(question, answers[question.id])));
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    this.#feedback.run(async () => {
      try {
        await this.#frame.change("roster", { edit: this.#edit?.id, answers: this.#answers() });
      } catch (refusal) {
        await this.#frame.refresh();
        throw refusal;
      }
      this.element.hidden = false;
      if (!this.#edit) return "The new roster is in force.";
      const open = this.#questions.querySelector("fieldset:not(:has(:checked)) input");
      if (open instanceof HTMLElement) open.focus();
      return "Your answers lead to more questions. Nothing has changed yet.";
    });
  }

  /** @returns {Record<string, string>} */
  #answers() {
    return Object.fromEntries([...new FormData(this.#form)].map(([id, answer]) => [id, `${answer}`]));
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {(question: RosterQuestion) => string | undefined} answerTo
   */
  #shortcut(name, label, answerTo) {
    const onclick = () => {
      const answers = this.#answers();
      this.#questions.replaceChildren(
        ...(this.#edit?.questions ?? []).map((question) =>
          fieldset(question, (question.kind === "student" && answerTo(question)) || answers[question.id]),
        ),
      );
    };
    return h("button", { type: "button", class: "button", name, onclick }, label);
  }
}

/** @param {RosterQuestion} question */
function namesake({ people, choices }) {
  const alike = choices.filter((choice) => choice.people[0].name === people[0].name);
  return alike.length === 1 ? alike[0].id : undefined;
}

/**
 * @param {RosterQuestion} question
 * @param {string | undefined} answer
 */
function fieldset({ id, kind, team, people, choices }, answer) {
  /**
   * @param {string} value
   * @param {(Node | string)[]} words
   * @param {string} note
   */
  const option = (value, words, note) =>
    h(
      "label",
      { class: "check" },
      h("input", { type: "radio", name: id, value, required: true, checked: value === answer }),
      h("span", {}, words, h("span", { class: "note" }, note)),
    );
  if (kind === "student")
    return h(
      "fieldset",
      {},
      h("legend", {}, "The roster now has ", details(people[0], team), ". Who is that?"),
      choices.map((choice) =>
        option(
          choice.id,
          ["The student who was ", ...details(choice.people[0], choice.team)],
          history(choice),
        ),
      ),
      option(NONE, ["Somebody else, who is new to the league"], "They bring no link and no uploads."),
    );
  return h(
    "fieldset",
    {},
    h("legend", {}, "The roster now has ", group(team, people), ". With whose uploads do they go on?"),
    choices.map((choice) =>
      option(choice.id, ["Those of ", ...group(choice.team, choice.people)], history(choice)),
    ),
    option(NONE, ["None"], "They begin afresh. Uploads that go to nobody are kept, and do not play."),
  );
}

/**
 * @param {RosterPerson} person
 * @param {string} team
 */
function details({ name, studentNumber, siteId, email }, team) {
  const facts = [studentNumber && `id ${studentNumber}`, siteId && `site's id ${siteId}`, email, team];
  return named(name, facts.filter(Boolean));
}

/**
 * @param {string} team
 * @param {RosterPerson[]} people
 */
function group(team, people) {
  const names = people.map(({ name }) => name);
  return team ? named(team, names) : details(people[0], "");
}

/**
 * @param {string} name
 * @param {string[]} facts
 * @returns {(Node | string)[]}
 */
function named(name, facts) {
  const bold = h("b", {}, h("bdi", {}, name));
  return facts.length === 0 ? [bold] : [bold, " (", h("bdi", {}, facts.join(", ")), ")"];
}

/** @param {RosterChoice} choice */
function history({ listed, withdrawn, uploads, lastUpload }) {
  return [
    lastUpload ? `${count(uploads, "upload")}, the latest from ${localTime(lastUpload)}.` : "No uploads.",
    withdrawn && "Withdrawn.",
    !listed && "Taken off the roster earlier.",
  ]
    .filter(Boolean)
    .join(" ");
}
