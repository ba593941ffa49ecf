// The entry point of the teacher's page.
import { deadlineForm } from "./deadline-form.js";
import { card, figures, h, patch } from "../common/dom.js";
import { HeldEditCard } from "./held-edit-card.js";
import { fullTime, localTime, size } from "../league/league-words.js";
import { PrivatePage } from "../league/private-page.js";
import { redraw } from "../common/redraw.js";
import { RosterCard } from "./roster-card.js";
import { versionTags } from "../league/version-tags.js";
import { count, number } from "../common/words.js";

const PAUSE_MS = { checking: 2000, idle: 10_000 };
const UNFOLDED = 6;

/** @type {PrivatePage<TeacherPage>} */
const frame = new PrivatePage("teacher");
const roster = new RosterCard(frame);
const heldEdit = new HeldEditCard(frame);
const newLinks = h("p", { class: "hint", id: "new-links", role: "status" });
const problems = h("div", { class: "stack tight", id: "problems", role: "alert" });
const [totals, queue, deadline, actions] = ["totals", "queue", "deadline", "actions"].map((id) =>
  h("div", { class: "stack tight", id }),
);
const deadlineCard = card("Deadline", deadline);
let classDeadlineMs = 0;

frame.open({
  element: h(
    "div",
    { class: "stack" },
    problems,
    heldEdit.element,
    newLinks,
    h(
      "div",
      { class: "pair teacher" },
      h(
        "div",
        { class: "stack" },
        card("The server", totals),
        card("Waiting for checks", queue),
        deadlineCard,
      ),
      roster.element,
      card("What you have changed", actions),
    ),
  ),
  heading: ({ entries }) => ({
    reader: "The teacher's page",
    facts: `${number(entries.filter(({ chosen, withdrawn }) => chosen && !withdrawn).length)} of ${number(entries.length)} on the roster have an engine that plays.`,
  }),
  draw(page) {
    problems.hidden = page.problems.length === 0;
    patch(problems, ...page.problems.map((text) => h("p", { class: "problem" }, `Problem: ${text}`)));
    heldEdit.draw(page.heldEdit);
    drawNewLinks(page.entries.filter(({ linkRenewed }) => linkRenewed));
    patch(totals, ...serverFigures(page));
    redraw(queue, ...folded(page.queue.map(queueRow), "No upload is waiting."));
    redraw(actions, ...folded(page.actions.map(actionRow), "You have changed nothing yet."));
    drawDeadline(page.deadline, page.acceptsLate);
    roster.draw(page.entries, page.deadline);
  },
  pauseMs: (page) => (page.queue.length > 0 ? PAUSE_MS.checking : PAUSE_MS.idle),
});

/** @param {RosterEntry[]} renewed */
function drawNewLinks(renewed) {
  newLinks.hidden = renewed.length === 0;
  patch(
    newLinks,
    h("b", {}, "Send new links to: "),
    h("bdi", {}, renewed.map(({ name }) => name).join(", ")),
    new Text(". An edit of the roster has closed a link that they had. The one to send is in links.csv."),
  );
}

/**
 * @param {string | null} time
 * @param {boolean} acceptsLate
 */
function drawDeadline(time, acceptsLate) {
  if (!time)
    return patch(deadline, h("p", {}, "There is none. To set one, give the league's file a “deadline”."));
  classDeadlineMs = Date.parse(time);
  const after = acceptsLate ? "marked late" : "refused";
  patch(
    deadline,
    h("p", {}, "The deadline is ", h("b", {}, fullTime(time)), `. An upload after that is ${after}.`),
  );
  if (deadlineCard.querySelector("form")) return;
  deadlineCard.append(
    deadlineForm("Extend for everybody", time, extendForAll),
    h("p", { class: "note" }, "Whoever already has a later deadline keeps it."),
  );
}

/** @param {string} time */
async function extendForAll(time) {
  // The server would take it, and move nobody's deadline.
  if (Date.parse(time) <= classDeadlineMs) throw new Error("Choose a time after the present deadline.");
  await frame.change("deadline", { deadline: time });
}

/** @param {TeacherPage} page */
function serverFigures({ games, unsettled, disk: { usedBytes, limitBytes, freeBytes } }) {
  return [
    figures([
      ["Games played", number(games)],
      ["Still being rated", count(unsettled, "version")],
    ]),
    h(
      "p",
      {},
      `The league uses ${size(usedBytes)} of its ${size(limitBytes)}. The disk has ${size(freeBytes)} free.`,
    ),
    h("progress", { max: limitBytes, value: usedBytes, "aria-label": "Disk in use" }),
  ];
}

/** @param {TeacherPage["queue"][number]} queued */
function queueRow({ name, version }) {
  return h(
    "li",
    {},
    h("p", {}, h("bdi", {}, name), `, version ${version.number}`),
    h("p", { class: "tagged" }, versionTags(version)),
  );
}

/** @param {TeacherPage["actions"][number]} action */
function actionRow({ time, text, lead, deadline }) {
  const local = deadline === null ? text : `${lead} ${fullTime(deadline)}.`;
  return h("li", {}, h("div", {}, h("p", {}, local), h("p", { class: "note" }, localTime(time))));
}

/**
 * @param {HTMLElement[]} rows
 * @param {string} ifNone
 */
function folded(rows, ifNone) {
  if (rows.length === 0) return [h("p", { class: "note" }, ifNone)];
  const rest = rows.slice(UNFOLDED);
  return [
    h("ol", { class: "rows" }, rows.slice(0, UNFOLDED)),
    rest.length > 0 &&
      h(
        "details",
        { "data-key": "rest" },
        h("summary", {}, `${number(rest.length)} more`),
        h("ol", { class: "rows" }, rest),
      ),
  ];
}
