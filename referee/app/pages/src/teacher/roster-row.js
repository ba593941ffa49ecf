import { checkReport } from "../league/check-report.js";
import { deadlineForm } from "./deadline-form.js";
import { h, onChoice, patch } from "../common/dom.js";
import { Feedback } from "../common/feedback.js";
import { fullTime, localTime, rating } from "../league/league-words.js";
import { askToReplaceLink } from "./link-dialog.js";
import { href } from "../common/links.js";
import { button } from "./controls.js";
import { privateApi, privateDownload } from "../league/private-link.js";
import { redraw } from "../common/redraw.js";
import { versionTags } from "../league/version-tags.js";
/** @import { PrivatePage } from "../league/private-page.js" */
/** @import { MailCard } from "./mail-card.js" */

/** One student or team on the teacher's page. It unfolds to their report, and what can be done. */
export class RosterRow {
  #summary = h("summary");
  #facts = h("div");
  #report = h("div");
  #withdraw = button("withdraw", "", () => this.#feedback.run(() => this.#toggleWithdrawal()));
  #downloads = h("span", { class: "buttons" });
  #mailAgain = button("mail", "Mail the link", () => this.#feedback.run(() => this.#sendLink()));
  #feedback = new Feedback();
  element = h("details", { class: "roster-row", ontoggle: () => this.#drawBody() }, this.#summary);
  #frame;
  #entry;
  #route;
  #mail;
  /** The upload whose report is shown. */
  #reported = "";

  /**
   * @param {PrivatePage<TeacherPage>} frame
   * @param {RosterEntry} entry
   * @param {MailCard} mail
   */
  constructor(frame, entry, mail) {
    this.#mail = mail;
    this.#frame = frame;
    this.#entry = entry;
    this.#route = `entries/${encodeURIComponent(entry.id)}`;
    onChoice(this.#downloads, (version) =>
      this.#feedback.run(() => privateDownload(`teacher/${this.#route}/upload?version=${version}`)),
    );
  }

  /**
   * @param {RosterEntry} entry
   * @param {boolean} extended whether its deadline is later than the others'
   */
  draw(entry, extended) {
    this.#entry = entry;
    const { name, alias, withdrawn, latest, chosen } = entry;
    patch(
      this.#summary,
      h("span", { class: "who" }, h("b", {}, h("bdi", {}, name)), " ", h("bdi", { class: "note" }, alias)),
      h(
        "span",
        { class: "tagged" },
        withdrawn && h("span", { class: "tag forfeit" }, "withdrawn"),
        extended && h("span", { class: "tag" }, "extended"),
        latest
          ? [
              h("span", { class: "note" }, `v${latest.number}`),
              ...versionTags({ ...latest, late: handedInLate(entry) }),
            ]
          : h("span", { class: "tag" }, "nothing submitted"),
      ),
      h("span", { class: "rating" }, chosen && chosen.elo !== null && rating(chosen.elo)),
    );
    this.#drawBody();
  }

  #drawBody() {
    if (!this.element.open) return;
    // Hundreds of rows are never opened, so each gets its controls when it is.
    if (!this.element.contains(this.#facts)) this.element.append(this.#body());
    patch(this.#facts, ...facts(this.#entry));
    patch(this.#withdraw, new Text(this.#entry.withdrawn ? "Reinstate" : "Withdraw"));
    this.#mailAgain.hidden = !this.#mail.isOffered || !this.#entry.email;
    const kept = [this.#entry.chosen, this.#entry.latest].flatMap((version) =>
      version?.kept ? version.number : [],
    );
    patch(
      this.#downloads,
      ...[...new Set(kept)].map((value) =>
        h(
          "button",
          { type: "button", class: "button", name: "download", value },
          `Download version ${value}`,
        ),
      ),
    );
    this.#loadReport();
  }

  #body() {
    const { deadline } = this.#entry;
    const onclick = () => askToReplaceLink(this.#entry.name, () => this.#replaceLink());
    return h(
      "div",
      { class: "stack tight" },
      this.#facts,
      this.#report,
      deadline &&
        deadlineForm("Extend", deadline, (time) =>
          this.#frame.change(`${this.#route}/deadline`, { deadline: time }),
        ),
      h(
        "div",
        { class: "buttons" },
        this.#withdraw,
        button("link", "Replace the link…", onclick),
        this.#mailAgain,
        this.#downloads,
      ),
      this.#feedback.element,
    );
  }

  async #loadReport() {
    const { latest } = this.#entry;
    const wanted = `${latest?.number} ${latest?.status}`;
    if (!latest || wanted === this.#reported) return;
    this.#reported = wanted;
    const answer = await privateApi(`teacher/${this.#route}/report`).catch(() => null);
    if (wanted !== this.#reported) return;
    if (answer) redraw(this.#report, checkReport(answer.findings));
    else this.#reported = ""; // Has the next update ask again.
  }

  async #sendLink() {
    await this.#mail.send(`${this.#route}/mail`);
    return 'The card "Links by mail" says how it went.';
  }

  async #toggleWithdrawal() {
    const withdrawn = !this.#entry.withdrawn;
    await this.#frame.change(`${this.#route}/withdrawal`, { withdrawn });
    return withdrawn
      ? "This entry is withdrawn. It does not play and cannot upload until you reinstate it."
      : "This entry is back in the league.";
  }

  /** @returns {Promise<string>} */
  async #replaceLink() {
    const { link } = await privateApi(`teacher/${this.#route}/link`, {});
    this.#frame.refresh();
    return link;
  }
}

/** @param {RosterEntry} entry */
function facts({ name, alias, members, email, withdrawn, deadline, latest, chosen, mailedAt }) {
  const people = [...members.filter((member) => member !== name), email].filter(Boolean);
  const rated =
    chosen && chosen.elo !== null ? `, with a rating of ${rating(chosen.elo, chosen.eloMargin)}` : "";
  return [
    h("p", { class: "note" }, people.join(", ")),
    latest &&
      h(
        "p",
        {},
        `The latest upload is version ${latest.number}, `,
        h("bdi", {}, latest.file),
        `, from ${localTime(latest.uploadedAt)}.`,
      ),
    chosen
      ? h(
          "p",
          {},
          `Version ${chosen.number} ${withdrawn ? "would play" : "plays"}${rated}. ${chosen.late ? "It came late. " : ""}`,
          !withdrawn && h("a", { href: `./${href("entry", { name: alias })}` }, "See its games"),
        )
      : h("p", {}, "No version has passed its checks."),
    mailedAt !== null && h("p", {}, `The link was mailed ${localTime(mailedAt)}.`),
    deadline !== null && h("p", {}, `The deadline is ${fullTime(deadline)}.`),
  ];
}

/**
 * What is handed in is the version that plays or, if none has passed, the latest.
 * @param {RosterEntry} entry
 */
export function handedInLate({ chosen, latest }) {
  return Boolean((chosen ?? latest)?.late);
}
