import { h } from "../common/dom.js";
import { Feedback } from "../common/feedback.js";
/** @import { Child } from "../common/dom.js" */

/**
 * Asks before a step that others will notice. The dialog stays open until it has told the outcome.
 * @param {object} question
 * @param {Child | Child[]} question.title
 * @param {string} question.text what the step will do
 * @param {string} question.label of the button that takes it
 * @param {() => Promise<Child | Child[]>} question.action returns the outcome, or throws the reason
 */
export function askFirst({ title, text, label, action }) {
  const feedback = new Feedback();
  const close = h(
    "button",
    { type: "button", class: "button", name: "close", onclick: () => dialog.close() },
    "Cancel",
  );
  const confirm = h("button", { type: "button", class: "button primary", name: "confirm" }, label);
  const body = h("div", { role: "status" }, h("p", {}, text));
  const heading = h("h2", { id: "question" }, title);
  const dialog = h(
    "dialog",
    { class: "card", "aria-labelledby": heading.id, onclose: () => dialog.remove() },
    h(
      "div",
      { class: "stack" },
      heading,
      body,
      feedback.element,
      h("div", { class: "toolbar" }, close, confirm),
    ),
  );
  const takeStep = async () => {
    // A request that is under way cannot be cancelled.
    close.textContent = "Close";
    const outcome = await action().finally(reopen);
    body.replaceChildren(h("div", { class: "stack tight" }, outcome));
    confirm.remove();
    (body.querySelector("button") ?? close).focus();
    return "";
  };
  const reopen = () => {
    if (dialog.open) return;
    document.body.append(dialog);
    dialog.showModal();
  };
  confirm.addEventListener("click", () => feedback.run(takeStep));
  reopen();
}
