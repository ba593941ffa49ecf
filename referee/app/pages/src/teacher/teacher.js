// The entry point of the teacher's page.
import { assistantsCard } from "./assistants-card.js";
import { deadlineCard } from "./extensions.js";
import { finalCard } from "./final-card.js";
import { heldEditCard } from "./held-edit-card.js";
import { mailCard } from "./mail-card.js";
import { rosterCard } from "./roster-card.js";
import { sectionChoice } from "./sections.js";
import { actionsCard, newLinksNotice, problemsNotice, queueCard, serverCard } from "./status-cards.js";
import { unseenOutcomes } from "./steps.js";
import { html } from "../common/view.js";
import { number } from "../common/words.js";
import { PrivatePage } from "../league/private-page.js";

const PAUSE_MS = { busy: 2000, idle: 10_000 };

/** @type {TeacherFrame} */
const frame = new PrivatePage("teacher", {
  heading: ({ entries, assistant }) => ({
    reader: assistant === null ? "The teacher's page" : `${assistant}, assistant`,
    facts: `${number(entries.filter(({ chosen, withdrawn }) => chosen && !withdrawn).length)} of ${number(entries.length)} on the roster have an engine that plays.`,
  }),
  body: (page) => html`
    <div class="stack">
      ${problemsNotice(page)} ${heldEditCard(frame)} ${newLinksNotice(page)} ${sectionChoice(page)}
      <div class="pair teacher">
        <div class="stack">
          ${serverCard(page)} ${queueCard(page)} ${deadlineCard(frame)} ${mailCard(frame)}
        </div>
        <div class="stack" id="class">${rosterCard(frame)} ${finalCard(frame)}</div>
        <div class="stack">${assistantsCard(frame)} ${actionsCard(page)}</div>
      </div>
      ${unseenOutcomes()}
    </div>`,
  pauseMs: ({ queue, mail, theFinal }) =>
    queue.length > 0 || mail?.left || theFinal.phase !== "idle" ? PAUSE_MS.busy : PAUSE_MS.idle,
});

frame.open();
