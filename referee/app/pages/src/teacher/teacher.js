// The entry point of the teacher's page.
import { DeadlineCard } from "./deadline-card.js";
import { h } from "../common/dom.js";
import { HeldEditCard } from "./held-edit-card.js";
import { PrivatePage } from "../league/private-page.js";
import { RosterCard } from "./roster-card.js";
import { actionsCard, newLinksNotice, problemsNotice, queueCard, serverCard } from "./status-cards.js";
import { number } from "../common/words.js";

const PAUSE_MS = { checking: 2000, idle: 10_000 };

/** @type {PrivatePage<TeacherPage>} */
const frame = new PrivatePage("teacher");

/** @satisfies {Record<string, TeacherCard[]>} */
const cards = {
  notices: [problemsNotice(), new HeldEditCard(frame), newLinksNotice()],
  beside: [serverCard(), queueCard(), new DeadlineCard(frame)],
  roster: [new RosterCard(frame)],
  below: [actionsCard()],
};

frame.open({
  element: h(
    "div",
    { class: "stack" },
    elements(cards.notices),
    h(
      "div",
      { class: "pair teacher" },
      h("div", { class: "stack" }, elements(cards.beside)),
      elements(cards.roster),
      h("div", { class: "stack" }, elements(cards.below)),
    ),
  ),
  heading: ({ entries }) => ({
    reader: "The teacher's page",
    facts: `${number(entries.filter(({ chosen, withdrawn }) => chosen && !withdrawn).length)} of ${number(entries.length)} on the roster have an engine that plays.`,
  }),
  draw: (page) =>
    Object.values(cards)
      .flat()
      .forEach((card) => card.draw(page)),
  pauseMs: (page) => (page.queue.length > 0 ? PAUSE_MS.checking : PAUSE_MS.idle),
});

/** @param {TeacherCard[]} some */
function elements(some) {
  return some.map(({ element }) => element);
}
