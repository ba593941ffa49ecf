// The class, to be searched and filtered.
import { button } from "../league/button.js";
import { handedIn, rowBody, rowSummary } from "./roster-row.js";
import { inSection } from "./sections.js";
import { redraw } from "../common/screen.js";
import { matches } from "../common/search.js";
import { html, nothing, repeat } from "../common/view.js";
import { number } from "../common/words.js";
import { copyLine } from "../league/copy-line.js";

/** @type {Record<string, { label: string, has: (entry: RosterEntry) => boolean }>} */
const GROUPS = {
  all: { label: "Everybody", has: () => true },
  missing: { label: "Nothing submitted", has: ({ latest, withdrawn }) => !latest && !withdrawn },
  failing: {
    label: "Latest upload fails",
    has: ({ latest, withdrawn }) => latest?.status === "failed" && !withdrawn,
  },
  late: { label: "Late", has: (entry) => Boolean(handedIn(entry)?.late) },
  renewed: { label: "New link to send", has: ({ linkRenewed }) => linkRenewed },
  withdrawn: { label: "Withdrawn", has: ({ withdrawn }) => withdrawn },
};

/** Or else the rest of the page would lie under hundreds of rows. */
const FIRST_ROWS = 25;

const filter = { group: "all", query: "", mostRows: FIRST_ROWS };
/** @type {Set<string>} the unfolded rows. One stays though it no longer matches, until the filter changes. */
const unfolded = new Set();

/** @param {TeacherFrame} frame */
export function rosterCard(frame) {
  const entries = inSection(frame.page, frame.page.entries);
  const found = entries.filter(passesFilter);
  const first = new Set(found.slice(0, filter.mostRows));
  const summary = `Found ${number(found.length)} of ${number(entries.length)}. Open a row to see its checks, or to change it.`;
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => setFilter(entries, { query: target.value });
  return html`
    <section class="card" id="students">
      <h2>Students</h2>
      <div class="buttons groups" role="group" aria-label="Whom to show">${Object.entries(GROUPS).map(
        ([group, { label, has }]) => html`
        <button type="button" class="button" value=${group} aria-pressed=${group === filter.group}
          @click=${() => setFilter(entries, { group })}>
          ${label} <b>${number(entries.filter(has).length)}</b>
        </button>`,
      )}</div>
      <label>Search by name, alias or email <input type="search" @input=${onInput} /></label>
      <p class="note" role="status">${found.length > 0 ? summary : "Nobody matches."}</p>
      ${addresses(found)}
      <div class="roster">${repeat(
        entries.filter((entry) => first.has(entry) || unfolded.has(entry.id)),
        ({ id }) => id,
        (entry) => row(frame, entry),
      )}</div>
      ${first.size < found.length ? button("all", `Show all ${number(found.length)}`, showAll) : nothing}
    </section>`;
}

/**
 * Hundreds of rows are never unfolded, so each gets its controls when it is.
 * @param {TeacherFrame} frame
 * @param {RosterEntry} entry
 */
function row(frame, entry) {
  const isOpen = unfolded.has(entry.id);
  /** @param {Event} event */
  const toggle = (event) => {
    event.preventDefault();
    if (!unfolded.delete(entry.id)) unfolded.add(entry.id);
    redraw();
  };
  return html`
    <details class="roster-row" ?open=${isOpen}>
      <summary @click=${toggle}>${rowSummary(frame.page, entry)}</summary>
      ${isOpen ? rowBody(frame, entry) : nothing}
    </details>`;
}

/** @param {RosterEntry[]} entries */
function addresses(entries) {
  const emails = entries.map(({ email }) => email).filter(Boolean);
  return html`
    <details class="emails" ?hidden=${emails.length === 0}>
      <summary>Their email addresses</summary>
      ${copyLine("the email addresses", emails.join(", "))}
    </details>`;
}

/** @param {RosterEntry} entry */
function passesFilter(entry) {
  const { name, alias, email, members } = entry;
  return GROUPS[filter.group].has(entry) && matches([name, alias, email, ...members].join(" "), filter.query);
}

/**
 * @param {RosterEntry[]} entries
 * @param {Partial<typeof filter>} change
 */
function setFilter(entries, change) {
  Object.assign(filter, change, { mostRows: FIRST_ROWS });
  entries.filter((entry) => !passesFilter(entry)).forEach(({ id }) => unfolded.delete(id));
  redraw();
}

function showAll() {
  filter.mostRows = Infinity;
  redraw();
  // The button is gone, and Tab should go on with the new rows.
  const last = document.querySelectorAll(".roster-row > summary")[FIRST_ROWS - 1];
  if (last instanceof HTMLElement) last.focus({ preventScroll: true });
}
