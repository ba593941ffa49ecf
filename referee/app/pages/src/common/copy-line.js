import { h } from "./dom.js";
import { Feedback } from "./feedback.js";

/**
 * Some text, with a button that copies it.
 * @param {string} what names it on the button
 * @param {string} text
 */
export function copyLine(what, text) {
  const code = h("code", {}, text);
  const feedback = new Feedback();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      return "It is copied.";
    } catch {
      // A page that is served without TLS has no clipboard.
      getSelection()?.selectAllChildren(code);
      return "It is selected. Copy it as you copy any text.";
    }
  };
  const button = h(
    "button",
    { type: "button", class: "button", "aria-label": `Copy ${what}`, onclick: () => feedback.run(copy) },
    "Copy",
  );
  return h("div", { class: "copy-line" }, code, button, feedback.element);
}
