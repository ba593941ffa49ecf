// The entry point of a student's own page.
import { ChallengeCard } from "./challenge-card.js";
import { ChecksCard } from "./checks-card.js";
import { comparisonWords } from "./comparison.js";
import { costlyMoves } from "./costly-moves.js";
import { h } from "../common/dom.js";
import { expectedGrade, publishedGrade } from "./grade.js";
import { ladder } from "./ladder.js";
import { forfeits, losses, stderr } from "./own-games.js";
import { PrivatePage } from "../league/private-page.js";
import { redraw } from "../common/redraw.js";
import { UploadCard } from "./upload-card.js";
import { VersionsCard } from "./versions-card.js";

const PAUSE_MS = { checking: 1000, playing: 4000, idle: 15_000 };

/** @type {PrivatePage<StudentPage>} */
const frame = new PrivatePage("me");
const checks = new ChecksCard();
const regions = {
  standing: [
    plainCard("grade", publishedGrade),
    plainCard("expected", expectedGrade),
    plainCard("comparison", comparisonWords),
    plainCard("ladder", ladder),
  ],
  work: [
    new UploadCard(() => frame.refresh()),
    checks,
    new VersionsCard(
      (version) => frame.change("choice", { version }),
      (version) => checks.show(version),
    ),
    plainCard("forfeits", forfeits),
    plainCard("costly-moves", costlyMoves),
  ],
  play: [
    new ChallengeCard((opponent) => frame.change("challenges", { opponent })),
    plainCard("losses", losses),
    plainCard("stderr", stderr),
  ],
};

frame.open({
  element: h(
    "div",
    { class: "stack student" },
    Object.entries(regions).map(([id, cards]) =>
      h(
        "div",
        { class: "stack", id },
        cards.map(({ element }) => element),
      ),
    ),
  ),
  heading: ({ name, alias, timeControl }) => ({
    reader: name,
    facts: `The public pages call you ${alias}. Your engine plays at ${timeControl}.`,
  }),
  draw: (page) =>
    Object.values(regions)
      .flat()
      .forEach((card) => card.draw(page)),
  pauseMs({ versions, challenges, expected }) {
    if (versions.some(({ status }) => status === "queued" || status === "checking")) return PAUSE_MS.checking;
    const awaitsGames =
      expected?.settled === false ||
      versions.some(({ playing, settled }) => playing && !settled) ||
      challenges.some(({ gamesLeft }) => gamesLeft > 0);
    return awaitsGames ? PAUSE_MS.playing : PAUSE_MS.idle;
  },
});

/**
 * A card without controls, which is hidden while it has nothing to say.
 * @param {string} id
 * @param {(page: StudentPage) => (HTMLElement | false)[]} content
 */
function plainCard(id, content) {
  const element = h("section", { class: "card", id });
  return {
    element,
    /** @param {StudentPage} page */
    draw(page) {
      // New games would push out the one that is being read.
      if (element.querySelector("details[data-note][open]")) return;
      redraw(element, ...content(page));
      element.hidden = !element.hasChildNodes();
    },
  };
}
