import { copyLine } from "../common/copy-line.js";
import { h } from "../common/dom.js";
import { Feedback } from "../common/feedback.js";

/**
 * Asks before it replaces an entry's link, and then shows the new one.
 * @param {string} name
 * @param {() => Promise<string>} replace returns the new link
 */
export function askToReplaceLink(name, replace) {
  const feedback = new Feedback();
  const close = h(
    "button",
    { type: "button", class: "button", name: "close", onclick: () => dialog.close() },
    "Cancel",
  );
  const confirm = h(
    "button",
    { type: "button", class: "button primary", name: "confirm" },
    "Replace the link",
  );
  const title = h("h2", { id: "link-title" }, "Replace the link of ", h("bdi", {}, name), "?");
  const text = h("p", {}, "The old link stops working at once. Their uploads and ratings stay as they are.");
  const dialog = h(
    "dialog",
    { class: "card", "aria-labelledby": title.id, onclose: () => dialog.remove() },
    h(
      "div",
      { class: "stack" },
      title,
      text,
      feedback.element,
      h("div", { class: "toolbar" }, close, confirm),
    ),
  );
  confirm.addEventListener("click", () =>
    feedback.run(async () => {
      const line = copyLine("the new link", await replace());
      title.replaceChildren("The new link of ", h("bdi", {}, name));
      text.textContent = "Send it to them now. This page shows it only once, but it is also in links.csv.";
      text.after(line);
      close.textContent = "Close";
      confirm.remove();
      line.querySelector("button")?.focus();
      return "";
    }),
  );
  document.body.append(dialog);
  dialog.showModal();
}
