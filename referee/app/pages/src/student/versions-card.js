// A student's uploads, any of which can be made to play again.
import { button } from "../league/button.js";
import { showChecks } from "./checks-card.js";
import { askFirst } from "../league/confirm.js";
import { localTime, rating } from "../league/league-words.js";
import { isUnderWay, outcome, request } from "../league/requests.js";
import { whyFailed } from "./refusal.js";
import { versionTags } from "../league/version-tags.js";
import { html, nothing, repeat } from "../common/view.js";
import { count, number } from "../common/words.js";
/** @import { PrivatePage } from "../league/private-page.js" */

const UNFOLDED = 5;
const CHOICE = "choice";

/** @param {PrivatePage<StudentPage>} frame */
export function versionsCard(frame) {
  const { versions, limits } = frame.page;
  if (versions.length === 0) return nothing;
  const newest = versions.toReversed();
  const shown = newest.filter(({ playing }, i) => playing || i < UNFOLDED);
  const folded = newest.filter((version) => !shown.includes(version));
  /** @param {LeagueVersion[]} some */
  const list = (some) =>
    html`<ol class="rows">${repeat(
      some,
      (each) => each.number,
      (each) => row(frame, each),
    )}</ol>`;
  return html`
    <section class="card" id="versions">
      <h2>Your versions</h2>
      ${outcome(CHOICE)}
      <div class="stack tight">
        <p class="note">The version that plays is the one that you hand in. If none has passed, it is your latest
          upload. The league keeps your last ${limits.versionsKept} good versions, so you can go back to one.</p>
        ${list(shown)}
        ${
          folded.length === 0
            ? nothing
            : html`
          <details data-key="older">
            <summary>${count(folded.length, "older version")}</summary>
            ${list(folded)}
          </details>`
        }
      </div>
    </section>`;
}

/**
 * @param {PrivatePage<StudentPage>} frame
 * @param {LeagueVersion} version
 */
function row(frame, version) {
  const { number, status, playing, kept, file, uploadedAt } = version;
  const canBeChosen = frame.page.closed === null && status === "passed" && kept && !playing;
  return html`
    <li data-version=${number}>
      <div>
        <p class="tagged">
          <b>Version ${number}</b>
          ${versionTags(version)}
          ${status === "passed" && !kept ? html`<span class="tag">no longer kept</span>` : nothing}
        </p>
        <p class="note"><bdi>${file}</bdi> · ${localTime(uploadedAt)}</p>
        ${record(version)}
      </div>
      <div class="buttons">
        ${button("checks", "See checks", () => showChecks(number, frame.page), {
          spoken: `See checks: version ${number}`,
        })}
        ${
          canBeChosen
            ? button("choose", "Play this one", () => choose(frame, number), {
                spoken: `Play this one: version ${number}`,
                isBusy: isUnderWay(CHOICE),
              })
            : nothing
        }
      </div>
    </li>`;
}

/** @param {LeagueVersion} version */
function record({ elo, eloMargin, wins, draws, losses, forfeits }) {
  if (elo === null) return nothing;
  const forfeited = forfeits > 0 ? ` (${number(forfeits)} by forfeit)` : "";
  const results = `${number(wins)} won, ${number(draws)} drawn, ${number(losses)} lost${forfeited}`;
  return html`<p>Rating ${rating(elo, eloMargin)} <span class="note">· ${results}</span></p>`;
}

/**
 * @param {PrivatePage<StudentPage>} frame
 * @param {number} version
 */
function choose(frame, version) {
  const send = () =>
    frame.change("choice", { version }).catch((error) => {
      throw new Error(whyFailed(frame.page, error));
    });
  const words = `You have chosen version ${version}.`;
  const holds = () => frame.page.versions.some(({ number, playing }) => playing && number === version);
  if (!frame.page.lateToChoose.includes(version))
    return request(CHOICE, () => send().then(() => ({ words, holds })));
  askFirst({
    key: CHOICE,
    title: `Hand in version ${version} late?`,
    text: "The deadline has passed, so this choice counts as late work. If you go back to a version that you had handed in at the deadline, that one is on time again.",
    label: "Hand it in late",
    action: () => send().then(() => () => html`<p>${words}</p>`),
  });
}
