// The rules in force, as every page tells them. The sentences that vary are the server's.
import { h } from "./dom.js";

/** @type {Rulebook} the latest, since a button outlives the patches that it was made for */
let linked;

/**
 * A button that names the page's rules, and opens their text.
 * @param {Rulebook} rulebook
 */
export function rulesLink(rulebook) {
  linked = rulebook;
  const onclick = () => showRules(linked, "The rules");
  return h("button", { type: "button", class: "rules-link", onclick }, rulebook.title);
}

/**
 * @param {Rulebook} rulebook
 * @param {string} title
 * @param {Node} [more] what follows the rules
 */
export function showRules({ words, sentences }, title, more) {
  const endings = Object.entries({
    Majority: sentences.playOut,
    Famine: "The game ends when the player to move has no seeds, or cannot feed an empty row.",
    Indetermination: sentences.fewSeeds,
    Repetition: sentences.repetition,
    "Move limit": sentences.maxPlies,
  });
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "card help", "aria-labelledby": "help-title", onclose: () => dialog.remove() },
    h(
      "div",
      { class: "heading" },
      h("h2", { id: "help-title" }, title),
      h(
        "button",
        { type: "button", class: "button", id: "close-help", onclick: () => dialog.close() },
        "Close",
      ),
    ),
    h(
      "p",
      {},
      sentences.seedsPerPit,
      " Lift the seeds from a pit of your row, and sow them one by one, anticlockwise, skipping the pit that they came from.",
      " If the last makes 2 or 3 in the other row, you take them, and those of each pit before it in that row that holds 2 or 3.",
    ),
    h("p", {}, h("b", {}, "Grand slam: "), sentences.grandSlam),
    h(
      "p",
      {},
      h("b", {}, "Feeding: "),
      "If the other row is empty, only a move that sows into it is allowed.",
    ),
    h("h3", {}, "How a game ends"),
    h(
      "ul",
      {},
      endings.map(([name, sentence]) => h("li", {}, h("b", {}, `${name}: `), sentence)),
    ),
    h("p", {}, sentences.leftovers, " Equal seeds are a draw."),
    h("p", { class: "note" }, "In a file or a command, these rules are ", h("code", {}, words), "."),
    more,
  );
  document.body.append(dialog);
  dialog.showModal();
}
