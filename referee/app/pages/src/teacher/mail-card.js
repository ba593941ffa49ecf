import { inlineForm } from "./controls.js";
import { card, h, patch } from "../common/dom.js";
import { count, number } from "../common/words.js";

/** @import { PrivatePage } from "../league/private-page.js" */

/** Mails the students their links. The password stays in its field until the page is closed. */
export class MailCard {
  #password = h("input", { type: "password", name: "password", autocomplete: "off" });
  #state = h("div", { class: "stack tight", role: "status" });
  #form = inlineForm("mail", "Mail the links", [["The mail server's password", this.#password]], () =>
    this.send("mail"),
  );
  element = card("Links by mail", this.#state, this.#form);
  isOffered = false;
  #frame;

  /** @param {PrivatePage<TeacherPage>} frame */
  constructor(frame) {
    this.#frame = frame;
    this.element.id = "mail";
  }

  /** @param {string} route the class's, or one entry's */
  async send(route) {
    await this.#frame.change(route, { password: this.#password.value });
    return "";
  }

  /** @param {TeacherPage} page */
  draw({ mail, assistant }) {
    this.element.hidden = assistant !== null;
    this.#form.hidden = !mail;
    this.isOffered = mail !== null && assistant === null;
    if (!mail) {
      const advice =
        'The students\' links are in links.csv. To mail them from here, add "mail" to "league" in the league\'s file.';
      return patch(this.#state, h("p", { class: "note" }, advice));
    }
    const { host, user, due, sent, left, failures } = mail;
    this.#password.parentElement?.toggleAttribute("hidden", !user);
    const waiting =
      due > 0
        ? `${count(due, "link")} to send, through ${host}.`
        : "Everybody with an address has been sent their link.";
    patch(
      this.#state,
      h("p", {}, sent > 0 && `${number(sent)} sent. `, left > 0 ? `${number(left)} to go.` : waiting),
      ...failures.map((text) => h("p", { class: "problem" }, text)),
    );
  }
}
