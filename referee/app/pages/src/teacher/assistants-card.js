import { inlineForm } from "./controls.js";
import { copyLine } from "../league/copy-line.js";
import { card, h, onChoice } from "../common/dom.js";
import { redraw } from "../common/redraw.js";
import { askFirst } from "../league/confirm.js";
import { privateApi } from "../league/private-link.js";

/** @import { PrivatePage } from "../league/private-page.js" */

/** Gives assistants links of their own, and takes them back. */
export class AssistantsCard {
  #list = h("ul", { class: "rows" });
  #name = h("input", { name: "assistant", required: true, autocomplete: "off" });
  #link = h("div");
  element = card(
    "Assistants",
    h(
      "p",
      { class: "note" },
      "They can do all that you can, except send mail, add assistants and publish grades.",
    ),
    this.#list,
    inlineForm("add", "Add", [["Name", this.#name]], () => this.#add()),
    this.#link,
  );
  #frame;
  /** @type {TeacherPage["assistants"]} */
  #assistants = [];

  /** @param {PrivatePage<TeacherPage>} frame */
  constructor(frame) {
    this.#frame = frame;
    this.element.id = "assistants";
    onChoice(this.#list, (index) => this.#askToRemove(this.#assistants[index]));
  }

  /** @param {TeacherPage} page */
  draw({ assistant, assistants }) {
    this.element.hidden = assistant !== null;
    this.#assistants = assistants;
    redraw(
      this.#list,
      ...assistants.map(({ id, name }, value) =>
        h(
          "li",
          {},
          h("bdi", {}, name),
          h(
            "button",
            { type: "button", class: "button", value, "data-key": id, "aria-label": `Remove ${name}` },
            "Remove…",
          ),
        ),
      ),
    );
  }

  async #add() {
    const name = this.#name.value;
    const { link } = await privateApi("teacher/assistants", { name });
    this.#name.value = "";
    this.#link.replaceChildren(copyLine("the assistant's link", link));
    this.#frame.refresh();
    return `Give this link to ${name}. It is shown only once.`;
  }

  /** @param {TeacherPage["assistants"][number]} assistant */
  #askToRemove({ id, name }) {
    askFirst({
      title: ["Remove ", h("bdi", {}, name), "?"],
      text: "Their link stops working at once. What they have done stays in the log.",
      label: "Remove",
      action: async () => {
        await this.#frame.change(`assistants/${encodeURIComponent(id)}/removal`, {});
        this.#link.replaceChildren();
        return "The link no longer works.";
      },
    });
  }
}
