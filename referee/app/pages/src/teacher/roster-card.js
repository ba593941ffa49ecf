import { copyLine } from "../league/copy-line.js";
import { card, h, patch } from "../common/dom.js";
import { handedInLate, RosterRow } from "./roster-row.js";
import { number } from "../common/words.js";
/** @import { PrivatePage } from "../league/private-page.js" */
/** @import { MailCard } from "./mail-card.js" */
/** @import { SectionFilter } from "./sections.js" */

/** @type {Record<string, { label: string, has: (entry: RosterEntry) => boolean }>} */
const GROUPS = {
  all: { label: "Everybody", has: () => true },
  missing: { label: "Nothing submitted", has: ({ latest, withdrawn }) => !latest && !withdrawn },
  failing: {
    label: "Latest upload fails",
    has: ({ latest, withdrawn }) => latest?.status === "failed" && !withdrawn,
  },
  late: { label: "Late", has: handedInLate },
  renewed: { label: "New link to send", has: ({ linkRenewed }) => linkRenewed },
  withdrawn: { label: "Withdrawn", has: ({ withdrawn }) => withdrawn },
};

/** Or else the rest of the page would lie under hundreds of rows. */
const FIRST_ROWS = 25;

/** The class, to be searched and filtered. */
export class RosterCard {
  #search = h("input", { type: "search", oninput: () => this.#filter(false) });
  #groups = h("div", { class: "buttons groups", role: "group", "aria-label": "Whom to show" });
  #count = h("p", { class: "note", role: "status" });
  #emails = h("div");
  #list = h("div", { class: "roster" });
  #more = h("button", { type: "button", class: "button", name: "all", onclick: () => this.#showAll() });
  element = card(
    "Students",
    this.#groups,
    h("label", {}, "Search by name, alias or email", this.#search),
    this.#count,
    h("details", { class: "emails" }, h("summary", {}, "Their email addresses"), this.#emails),
    this.#list,
    this.#more,
  );
  #frame;
  #sections;
  #mail;
  #group = "all";
  #addresses = "";
  #mostRows = FIRST_ROWS;
  /** @type {RosterEntry[]} */
  #entries = [];
  /** @type {Map<string, RosterRow>} */
  #rows = new Map();

  /**
   * @param {PrivatePage<TeacherPage>} frame
   * @param {SectionFilter} sections
   * @param {MailCard} mail
   */
  constructor(frame, sections, mail) {
    this.#sections = sections;
    this.#mail = mail;
    sections.onChange(() => this.#filter(false));
    this.#frame = frame;
    this.element.id = "students";
    this.#groups.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (!button) return;
      this.#group = button.value;
      this.#filter(false);
    });
  }

  /** @param {TeacherPage} page */
  draw({ entries, deadline: usualDeadline }) {
    this.#entries = entries.toSorted((a, b) => a.name.localeCompare(b.name));
    const before = this.#rows;
    this.#rows = new Map(
      this.#entries.map((entry) => [
        entry.id,
        before.get(entry.id) ?? new RosterRow(this.#frame, entry, this.#mail),
      ]),
    );
    before.forEach((row, id) => this.#rows.has(id) || row.element.remove());
    [...this.#rows.values()].forEach((row, i) => {
      row.draw(this.#entries[i], this.#entries[i].deadline !== usualDeadline);
      // A row that is moved loses the focus, so only one that is out of place is.
      if (this.#list.children[i] !== row.element)
        this.#list.insertBefore(row.element, this.#list.children[i] ?? null);
    });
    this.#filter(true);
  }

  #showAll() {
    const last = [...this.#rows.values()].findLast(({ element }) => !element.hidden);
    this.#mostRows = Infinity;
    this.#filter(true);
    // The button is gone, and Tab should go on with the new rows.
    last?.element.querySelector("summary")?.focus({ preventScroll: true });
  }

  /** @param {boolean} sparesOpen whether a row that is being read stays, though it no longer matches */
  #filter(sparesOpen) {
    const words = plain(this.#search.value).split(/\s+/);
    const inSection = this.#entries.filter(({ id }) => this.#sections.shows(id));
    const matching = inSection.filter((entry) => {
      const text = plain([entry.name, entry.alias, entry.email, entry.id, ...entry.members].join(" "));
      return GROUPS[this.#group].has(entry) && words.every((word) => text.includes(word));
    });
    const ids = new Set(matching.slice(0, this.#mostRows).map(({ id }) => id));
    this.#rows.forEach(({ element }, id) => {
      element.hidden = !ids.has(id) && !(sparesOpen && element.open && !element.hidden);
    });
    patch(
      this.#groups,
      ...Object.entries(GROUPS).map(([value, { label, has }]) =>
        h(
          "button",
          { type: "button", class: "button", value, "aria-pressed": `${value === this.#group}` },
          `${label} `,
          h("b", {}, number(inSection.filter(has).length)),
        ),
      ),
    );
    this.#more.hidden = ids.size === matching.length;
    patch(this.#more, new Text(`Show all ${number(matching.length)}`));
    const shown = `Found ${number(matching.length)} of ${number(inSection.length)}. Open a row to see its checks, or to change it.`;
    patch(this.#count, new Text(matching.length > 0 ? shown : "Nobody matches."));
    this.#offerAddresses(
      matching
        .map(({ email }) => email)
        .filter(Boolean)
        .join(", "),
    );
  }

  /** @param {string} addresses */
  #offerAddresses(addresses) {
    this.#emails.parentElement?.toggleAttribute("hidden", !addresses);
    if (addresses === this.#addresses) return;
    this.#addresses = addresses;
    this.#emails.replaceChildren(copyLine("the email addresses", addresses));
  }
}

/**
 * Drops case and accents, which nobody types in a search.
 * @param {string} text
 */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
