// The lines of buttons and the small forms of the teacher's page.
import { button } from "../league/button.js";
import { take } from "./steps.js";
import { html, nothing } from "../common/view.js";
import { isUnderWay, outcome } from "../league/requests.js";
/** @import { Step } from "./steps.js" */
/** @import { Content } from "../common/view.js" */
/** @import { Success } from "../league/requests.js" */

/**
 * A line of buttons, with what came of pressing them below it.
 * @param {(Step & { name: string, label: string })[]} steps
 * @param {Content} [more] buttons that ask first
 */
export function stepButtons(steps, more = nothing) {
  return html`
    <div class="buttons">
      ${steps.map((step) =>
        button(step.name, step.label, () => take(step), { isBusy: isUnderWay(step.key) }),
      )}
      ${more}
    </div>
    ${steps.map(({ key }) => outcome(key))}`;
}

/**
 * A line of fields with a button, and what came of pressing it.
 * @param {object} form
 * @param {string} form.key
 * @param {string} form.subject
 * @param {string} form.name of the button
 * @param {string} form.label
 * @param {Content} form.fields each in its label
 * @param {(values: Record<string, any>) => Promise<Success>} form.action takes the fields by their names
 * @param {boolean} [form.clears] whether a success empties the fields, unless more has been typed meanwhile
 * @param {boolean} [form.isIdle] whether it has nothing to do now
 */
export function inlineForm({ key, subject, name, label, fields, action, clears = false, isIdle = false }) {
  /** @param {SubmitEvent} event */
  const onSubmit = (event) => {
    event.preventDefault();
    if (isIdle) return;
    const form = /** @type {HTMLFormElement} */ (event.target);
    const read = () => Object.fromEntries(new FormData(form));
    take({
      key,
      subject,
      async action() {
        const sent = read();
        const success = await action(sent);
        if (clears && JSON.stringify(read()) === JSON.stringify(sent)) form.reset();
        return success;
      },
    });
  };
  return html`
    <form class="stack tight" @submit=${onSubmit}>
      <div class="inline-form">
        ${fields}
        <button class="button" name=${name} aria-disabled=${isIdle || isUnderWay(key)}>${label}</button>
      </div>
      ${outcome(key)}
    </form>`;
}
