// The buttons and the small forms of the teacher's page.
import { h } from "../common/dom.js";
import { Feedback } from "../common/feedback.js";

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function button(name, label, onclick) {
  return h("button", { type: "button", class: "button", name, onclick }, label);
}

/**
 * A line of fields with a button, and what came of pressing it.
 * @param {string} name of the button
 * @param {string} label
 * @param {[string, HTMLElement][]} fields each with its label
 * @param {() => Promise<string>} action returns the words for its success, or throws the reason
 */
export function inlineForm(name, label, fields, action) {
  const feedback = new Feedback();
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    feedback.run(action);
  };
  return h(
    "form",
    { class: "stack tight", onsubmit },
    h(
      "div",
      { class: "inline-form" },
      fields.map(([text, field]) => h("label", {}, text, field)),
      h("button", { class: "button", name }, label),
    ),
    feedback.element,
  );
}
