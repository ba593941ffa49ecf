// Plays the final, follows it, and shows its grades.
import { stepButtons } from "./controls.js";
import { changeFinal } from "./final-state.js";
import { gradesPanel } from "./grades-panel.js";
import { html, nothing } from "../common/view.js";
import { number } from "../common/words.js";

const PHASES = {
  waiting: "The final waits for the last uploads and their checks.",
  building: "The engines are being built.",
  playing: "The final is being played, and the league's own games wait.",
  reviewing: "The moves are being judged, and the feedback is being written.",
};

/** @param {TeacherFrame} frame */
export function finalCard(frame) {
  const { phase, played, scheduled, notices, failure, grades } = frame.page.theFinal;
  const isIdle = phase === "idle";
  const progress = html`
    <progress max=${scheduled} value=${played} aria-label="Games played"></progress>
    <p class="note">${number(played)} of ${number(scheduled)} games</p>`;
  const said = html`
    <details>
      <summary>What the last run said</summary>
      <pre tabindex="0">${notices.join("\n")}</pre>
    </details>`;
  return html`
    <section class="card" id="final">
      <h2>The final</h2>
      <div class="stack tight" id="final-state">
        <p role="status">${isIdle ? atRest(grades) : PHASES[phase]}</p>
        ${phase === "playing" ? progress : nothing}
        ${failure === null ? nothing : html`<p class="problem">Problem: ${failure}</p>`}
        ${notices.length > 0 ? said : nothing}
      </div>
      ${stepButtons([
        {
          key: "final",
          subject: "The final",
          name: "play",
          label: isIdle ? `${grades ? "Update" : "Play"} the final` : "Stop",
          action: () => changeFinal(frame, "", { playing: isIdle }).then(() => ""),
        },
      ])}
      ${grades ? gradesPanel(frame, grades) : nothing}
    </section>`;
}

/** @param {FinalGrades | null} grades */
function atRest(grades) {
  if (!grades)
    return "The final plays what each student has handed in, and gives the grades. You can update it later, which plays only what has changed.";
  return grades.outdated.length > 0
    ? `${grades.outdated.join(" ")} Update the final.`
    : "The final is up to date.";
}
