import { element } from "./view.js";

/**
 * Opens a modal dialog that is drawn once, and leaves the page when it closes.
 * @param {import("../lit-html/lit-html.js").TemplateResult} template with the dialog at its top
 */
export function showDialog(template) {
  const dialog = /** @type {HTMLDialogElement} */ (element(template));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
