// The entry point of a student's own page.
import { challengeCard } from "./challenge-card.js";
import { checksCard } from "./checks-card.js";
import { comparisonCard } from "./comparison.js";
import { costlyMovesCard } from "./costly-moves.js";
import { expectedCard, gradeCard } from "./grade.js";
import { ladderCard } from "./ladder.js";
import { nextStepCard } from "./next-step.js";
import { forfeitsCard, lossesCard, stderrCard } from "./own-games.js";
import { PrivatePage } from "../league/private-page.js";
import { takeDrops, uploadCard } from "./upload-card.js";
import { versionsCard } from "./versions-card.js";
import { html } from "../common/view.js";

const PAUSE_MS = { checking: 1000, playing: 4000, idle: 15_000 };

/** @type {PrivatePage<StudentPage>} */
const frame = new PrivatePage("me", {
  heading({ name, alias, members, timeControl }) {
    const team = members.length > 0 ? `Your team is ${new Intl.ListFormat("en-GB").format(members)}. ` : "";
    return {
      reader: name,
      facts: `${team}The public pages call you ${alias}. Your engine plays at ${timeControl}.`,
    };
  },
  body: (page) => html`
    <div class="stack student">
      ${nextStepCard(page)}
      <div class="stack" id="standing">
        ${gradeCard(page)} ${expectedCard(page)} ${comparisonCard(page)} ${ladderCard(page)}
      </div>
      <div class="stack" id="work">
        ${uploadCard(frame)} ${checksCard(frame)} ${forfeitsCard(page)} ${versionsCard(frame)}
        ${costlyMovesCard(page)}
      </div>
      <div class="stack" id="play">${challengeCard(frame)} ${lossesCard(page)} ${stderrCard(page)}</div>
    </div>`,
  pauseMs({ versions, challenges, expected }) {
    if (versions.some(({ status }) => status === "queued" || status === "checking")) return PAUSE_MS.checking;
    const awaitsGames =
      expected?.settled === false ||
      versions.some(({ playing, settled }) => playing && !settled) ||
      challenges.some(({ gamesLeft }) => gamesLeft > 0);
    return awaitsGames ? PAUSE_MS.playing : PAUSE_MS.idle;
  },
});

takeDrops(frame);
frame.open();
