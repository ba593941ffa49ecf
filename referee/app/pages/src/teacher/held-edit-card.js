// Asks the teacher what an edit of the roster means, where that is not clear.
import { button } from "../league/button.js";
import { take } from "./steps.js";
import { redraw } from "../common/screen.js";
import { html, live, nothing, repeat } from "../common/view.js";
import { count } from "../common/words.js";
import { localTime } from "../league/league-words.js";
import { isUnderWay, outcome } from "../league/requests.js";
/** @import { Content } from "../common/view.js" */

const NONE = "new";
/** With fewer questions than this, each is quickly answered by itself. */
const MANY = 4;

/** @type {Map<string, Map<string, string | undefined>>} for each edit, the choices by their questions */
const answersByEdit = new Map();

/** @param {TeacherFrame} frame */
export function heldEditCard(frame) {
  const edit = frame.page.heldEdit;
  if (!edit) return nothing;
  const key = `settle ${edit.id}`;
  const answers = answersByEdit.get(edit.id) ?? new Map();
  answersByEdit.set(edit.id, answers);
  const students = edit.questions.filter(({ kind }) => kind === "student");
  /** @param {(question: RosterQuestion) => string | undefined} answerTo */
  const markAll = (answerTo) => () => {
    students.forEach((question) => answers.set(question.id, answerTo(question) ?? answers.get(question.id)));
    redraw();
  };
  /** @param {SubmitEvent} event */
  const onSubmit = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    take({ key, subject: "The roster", action: () => settle(frame, edit.id, form) });
  };
  return html`
    <section class="card" id="held-edit">
      <h2>Who is who on the new roster?</h2>
      <form class="stack" @submit=${onSubmit}>
        <p>The old roster stays in force until you have answered, and the final has to wait. If the edit was a
          mistake, correct the roster's file, and these questions go away.</p>
        <div class="buttons" ?hidden=${students.length < MANY}>
          ${button("same", "Mark all with an unchanged name as the same student", markAll(namesake))}
          ${button(
            "none",
            "Mark all as new",
            markAll(() => NONE),
          )}
        </div>
        <div class="stack">${repeat(
          edit.questions,
          ({ id }) => id,
          (question) => fieldset(question, answers),
        )}</div>
        <div class="buttons">
          <button class="button primary" name="settle"
            aria-disabled=${isUnderWay(key)}>Apply the new roster</button>
        </div>
      </form>
      ${outcome(key)}
    </section>`;
}

/**
 * @param {TeacherFrame} frame
 * @param {string} edit
 * @param {HTMLFormElement} form
 */
async function settle(frame, edit, form) {
  await frame.change("roster", { edit, answers: Object.fromEntries(new FormData(form)) });
  if (!frame.page.heldEdit)
    return { words: "The new roster is in force.", holds: () => !frame.page.heldEdit };
  const unanswered = form.querySelector("fieldset:not(:has(:checked)) input");
  if (unanswered instanceof HTMLElement) unanswered.focus();
  return {
    words: "Your answers lead to more questions. Nothing has changed yet.",
    holds: () => frame.page.heldEdit?.id === edit,
  };
}

/** @param {RosterQuestion} question */
function namesake({ people, choices }) {
  const alike = choices.filter((choice) => choice.people[0].name === people[0].name);
  return alike.length === 1 ? alike[0].id : undefined;
}

/**
 * @param {RosterQuestion} question
 * @param {Map<string, string | undefined>} answers
 */
function fieldset({ id, kind, team, people, choices }, answers) {
  /**
   * @param {string} value
   * @param {Content} words
   * @param {string} note
   */
  const option = (value, words, note) => html`
    <label class="check">
      <input type="radio" name=${id} value=${value} required .checked=${live(answers.get(id) === value)}
        @change=${() => answers.set(id, value)} />
      <span>${words}<span class="note">${note}</span></span>
    </label>`;
  if (kind === "student")
    return html`
      <fieldset>
        <legend>The roster now has ${details(people[0], team)}. Who is that?</legend>
        ${choices.map((was) =>
          option(was.id, ["The student who was ", details(was.people[0], was.team)], history(was)),
        )}
        ${option(NONE, "Somebody else, who is new to the league", "They bring no link and no uploads.")}
      </fieldset>`;
  return html`
    <fieldset>
      <legend>The roster now has ${group(team, people)}. With whose uploads do they go on?</legend>
      ${choices.map((was) => option(was.id, ["Those of ", group(was.team, was.people)], history(was)))}
      ${option(NONE, "None", "They begin afresh. Uploads that go to nobody are kept, and do not play.")}
    </fieldset>`;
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
 */
function named(name, facts) {
  const more = facts.length > 0 ? html` (<bdi>${facts.join(", ")}</bdi>)` : nothing;
  return html`<b><bdi>${name}</bdi></b>${more}`;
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
