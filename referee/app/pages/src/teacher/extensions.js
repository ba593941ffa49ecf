// Extends a deadline, and undoes that. A time is typed and shown in the reader's zone, and sent in UTC.
import { button } from "../league/button.js";
import { inlineForm } from "./controls.js";
import { asItIsNow, routeOf } from "./entries.js";
import { take } from "./steps.js";
import { html, nothing } from "../common/view.js";
import { count } from "../common/words.js";
import { askFirst } from "../league/confirm.js";
import { fullTime } from "../league/league-words.js";
import { privateApi } from "../league/private-link.js";
import { isUnderWay } from "../league/requests.js";

const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {TeacherFrame} frame */
export function deadlineCard(frame) {
  const { deadline, extension, acceptsLate } = frame.page;
  const after = acceptsLate ? "marked late" : "refused";
  const undo = extension && button("undo", "Undo the extension…", () => askToUndo(frame, extension));
  return html`
    <section class="card" id="deadline">
      <h2>Deadline</h2>
      ${
        deadline
          ? html`
      <p>The deadline is <b>${fullTime(deadline)}</b>. An upload after that is ${after}.</p>
      ${undo ? html`<div class="buttons">${undo}</div>` : nothing}
      ${inlineForm({
        key: "extend",
        subject: "Deadline",
        name: "extend",
        label: "Extend for everybody…",
        fields: timeField(deadline),
        action: ({ time }) => askToExtend(frame, inUtc(time)),
      })}`
          : html`<p>There is none. To set one, give the league's file a “deadline”.</p>`
      }
    </section>`;
}

/**
 * The deadline of one student or team, and the ways to change it.
 * @param {TeacherFrame} frame
 * @param {RosterEntry} entry
 */
export function ownDeadline(frame, { id, name, deadline, extension }) {
  if (!deadline) return nothing;
  const key = `extend ${id}`;
  const present = () => asItIsNow(frame, { id })?.deadline;
  /**
   * @param {string} route
   * @param {object} body
   * @param {string} words
   */
  const change = async (route, body, words) => {
    await frame.change(route, body);
    const changed = present();
    return { words, holds: () => present() === changed };
  };
  // It shares the form's request, whose line stays when this button has gone.
  const undo = () =>
    take({
      key,
      subject: name,
      action: () => change(`extensions/${extension?.number}/undo`, {}, "The extension is undone."),
    });
  return html`
    ${
      deadline === frame.page.deadline
        ? nothing
        : html`
    <div class="buttons">
      <p>Their deadline is <b>${fullTime(deadline)}</b>.</p>
      ${extension ? button("undo", "Undo the extension", undo, { isBusy: isUnderWay(key) }) : nothing}
    </div>`
    }
    ${inlineForm({
      key,
      subject: name,
      name: "extend",
      label: "Extend",
      fields: timeField(deadline),
      action: ({ time }) =>
        change(`${routeOf({ id })}/deadline`, { deadline: inUtc(time) }, "The deadline is extended."),
    })}`;
}

/**
 * @param {TeacherFrame} frame
 * @param {string} deadline
 */
async function askToExtend(frame, deadline) {
  const { lateMarksCleared } = await privateApi(
    `teacher/deadline/preview?deadline=${encodeURIComponent(deadline)}`,
  );
  askFirst({
    key: "extend",
    title: "Extend the deadline for everybody?",
    text: html`It will be <b>${fullTime(deadline)}</b>. That clears ${lateMarks(lateMarksCleared)}. Whoever
      has a later deadline keeps it.`,
    label: "Extend",
    async action() {
      await frame.change("deadline", { deadline });
      return () => html`<p>The deadline is extended. You can undo that under “Deadline”.</p>`;
    },
  });
  return "";
}

/**
 * @param {TeacherFrame} frame
 * @param {Extension} extension
 */
function askToUndo(frame, { number, deadlineWithout, lateMarksCleared }) {
  askFirst({
    key: `undo extension ${number}`,
    title: "Undo the extension for everybody?",
    text: html`The deadline will be <b>${fullTime(deadlineWithout)}</b> again. That brings back
      ${lateMarks(lateMarksCleared)}. Whoever has an extension of their own keeps it.`,
    label: "Undo it",
    async action() {
      await frame.change(`extensions/${number}/undo`, {});
      return () => html`<p>The extension is undone.</p>`;
    },
  });
}

/** @param {number} marks */
function lateMarks(marks) {
  return marks > 0 ? html`<b>${count(marks, "late mark")}</b>` : "no late mark";
}

/** @param {string} present the deadline that it starts from */
function timeField(present) {
  const date = new Date(present);
  const onWallClock = new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16);
  return html`
    <label>New deadline (${ZONE})
      <input type="datetime-local" name="time" required max="9999-12-31T23:59" value=${onWallClock} />
    </label>`;
}

/**
 * Without seconds, a deadline includes its minute.
 * @param {string} time on the reader's wall clock
 */
function inUtc(time) {
  return new Date(time).toISOString().replace(/:\d\d\.\d+Z$/, "Z");
}
