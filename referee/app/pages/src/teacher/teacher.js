// The entry point of the teacher's page.
import { AssistantsCard } from "./assistants-card.js";
import { FinalCard } from "./final-card.js";
import { MailCard } from "./mail-card.js";
import { SectionFilter } from "./sections.js";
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
const sections = new SectionFilter();
const mail = new MailCard(frame);
const final = new FinalCard(frame, sections);

/** @satisfies {Record<string, TeacherCard[]>} */
const cards = {
  notices: [problemsNotice(), new HeldEditCard(frame), newLinksNotice(), sections],
  beside: [serverCard(), queueCard(), new DeadlineCard(frame), mail],
  roster: [new RosterCard(frame, sections, mail), final],
  below: [new AssistantsCard(frame), actionsCard()],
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
      h("div", { class: "stack", id: "class" }, elements(cards.roster)),
      h("div", { class: "stack" }, elements(cards.below)),
    ),
  ),
  heading: ({ entries, assistant }) => ({
    reader: assistant === null ? "The teacher's page" : `${assistant}, assistant`,
    facts: `${number(entries.filter(({ chosen, withdrawn }) => chosen && !withdrawn).length)} of ${number(entries.length)} on the roster have an engine that plays.`,
  }),
  draw: (page) =>
    Object.values(cards)
      .flat()
      .forEach((card) => card.draw(page)),
  pauseMs: (page) =>
    page.queue.length > 0 || page.mail?.left || final.isPlaying ? PAUSE_MS.checking : PAUSE_MS.idle,
});

/** @param {TeacherCard[]} some */
function elements(some) {
  return some.map(({ element }) => element);
}
