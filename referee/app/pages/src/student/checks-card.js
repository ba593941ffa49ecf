import { checkReport } from "../league/check-report.js";
import { h, patch } from "../common/dom.js";
import { privateApi } from "../league/private-link.js";
import { redraw } from "../common/redraw.js";
import { count } from "../common/words.js";

/** What the checks made of an upload: the latest, unless the student asks for another. */
export class ChecksCard {
  #title = h("h2");
  #outcome = h("p", { class: "outcome", role: "status" });
  #report = h("div");
  element = h(
    "section",
    { class: "card", id: "checks", tabindex: -1, hidden: true },
    this.#title,
    this.#outcome,
    this.#report,
  );
  /** @type {LeagueVersion[]} */
  #versions = [];
  /** @type {number | undefined} */
  #asked;
  /** All that the answer on the page depends on. */
  #shown = "";

  /** @param {StudentPage} page */
  draw({ versions }) {
    if (versions.length !== this.#versions.length) this.#asked = undefined;
    this.#versions = versions;
    this.#load();
  }

  /** @param {number} number */
  async show(number) {
    this.#asked = number;
    await this.#load();
    this.element.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "start" });
  }

  async #load() {
    const version = this.#versions.find(({ number }) => number === this.#asked) ?? this.#versions.at(-1);
    if (!version) return;
    const playing = this.#versions.find((each) => each.playing);
    const wanted = [version.number, version.status, version.queuePlace, version.late, playing?.number].join();
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    /** @type {CheckedVersion | null} */
    const checked = await privateApi(`me/versions/${version.number}`).catch(() => null);
    if (wanted !== this.#shown) return;
    if (checked) this.#drawAnswer(checked);
    else this.#shown = ""; // Has the next update ask again.
  }

  /** @param {CheckedVersion} checked */
  #drawAnswer({ version: { number, status, queuePlace }, findings, outcome }) {
    const ahead = queuePlace > 1 ? ` The queue has ${count(queuePlace - 1, "upload")} ahead of it.` : "";
    const words = status === "checking" ? `Version ${number} is being built and checked.` : outcome + ahead;
    this.element.hidden = false;
    this.element.dataset.status = status;
    patch(this.#title, new Text(`The checks of version ${number}`));
    patch(this.#outcome, new Text(words));
    redraw(this.#report, checkReport(findings));
  }
}
