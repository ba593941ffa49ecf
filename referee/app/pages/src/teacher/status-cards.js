// The parts of the teacher's page that have no controls.
import { card, figures, h, patch } from "../common/dom.js";
import { fullTime, localTime, size } from "../league/league-words.js";
import { redraw } from "../common/redraw.js";
import { versionTags } from "../league/version-tags.js";
import { count, number } from "../common/words.js";

const UNFOLDED = 6;

/** @returns {TeacherCard} */
export function problemsNotice() {
  const element = h("div", { class: "stack tight", id: "problems", role: "alert" });
  return {
    element,
    draw({ problems }) {
      element.hidden = problems.length === 0;
      patch(element, ...problems.map((text) => h("p", { class: "problem" }, `Problem: ${text}`)));
    },
  };
}

/** @returns {TeacherCard} */
export function newLinksNotice() {
  const element = h("p", { class: "hint", id: "new-links", role: "status" });
  return {
    element,
    draw({ entries }) {
      const renewed = entries.filter(({ linkRenewed }) => linkRenewed);
      element.hidden = renewed.length === 0;
      patch(
        element,
        h("b", {}, "Send new links to: "),
        h("bdi", {}, renewed.map(({ name }) => name).join(", ")),
        new Text(". An edit of the roster has closed a link that they had. The one to send is in links.csv."),
      );
    },
  };
}

export function serverCard() {
  return plainCard("The server", "totals", serverFigures);
}

export function queueCard() {
  return plainCard("Waiting for checks", "queue", ({ queue }) =>
    folded(queue.map(queueRow), "No upload is waiting."),
  );
}

export function actionsCard() {
  return plainCard("What has been changed", "actions", ({ actions }) =>
    folded(actions.map(actionRow), "Nothing has been changed yet."),
  );
}

/**
 * @param {string} title
 * @param {string} id
 * @param {(page: TeacherPage) => (HTMLElement | false)[]} content
 * @returns {TeacherCard}
 */
function plainCard(title, id, content) {
  const body = h("div", { class: "stack tight", id });
  return { element: card(title, body), draw: (page) => redraw(body, ...content(page)) };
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
function actionRow({ time, assistant, text, lead, deadline }) {
  const local = deadline === null ? text : `${lead} ${fullTime(deadline)}.`;
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("p", {}, local),
      h("p", { class: "note" }, h("bdi", {}, assistant ?? "The teacher"), `, ${localTime(time)}`),
    ),
  );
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
