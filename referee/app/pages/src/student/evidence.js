// Lays out the evidence of a forfeit.
import { html, nothing } from "../common/view.js";

/** @param {number | null} nanos */
function clock(nanos) {
  return nanos === null ? "no clock" : `${(nanos / 1e9).toFixed(3)} s`;
}

/**
 * The stderr comes before the protocol's lines, since that is where a crash is explained.
 * @param {ForfeitNote} note
 */
export function forfeitEvidence({ evidence, retry }) {
  const { stderr } = evidence;
  const fields = Object.entries({
    Cause: evidence.cause,
    "To fix": evidence.advice,
    Position: evidence.fen,
    Clocks: `South ${clock(evidence.southClockNanos)}, North ${clock(evidence.northClockNanos)}`,
    "Exit status": String(evidence.exitStatus ?? "none"),
  }).map(([name, value]) => html`<p><b>${name}: </b>${value}</p>`);
  const lastLines = evidence.lines
    .map(({ nanos, sent, text }) => `${(nanos / 1e9).toFixed(6).padStart(9)} ${sent ? ">" : "<"} ${text}`)
    .join("\n");
  return html`
    <div>${fields}</div>
    ${retry === null ? nothing : html`<p class="note">To ask your engine again, run <code>${retry}</code></p>`}
    ${stderr.trim() ? html`<div><p class="note">The end of its stderr</p>${endOfText(stderr)}</div>` : nothing}
    ${
      lastLines
        ? html`
      <details data-key="lines">
        <summary>Its last lines</summary>
        <p class="note">Each has its seconds into the game. Those with &gt; went to the engine.</p>
        ${endOfText(lastLines)}
      </details>`
        : nothing
    }`;
}

/**
 * An engine's output, in a box that starts scrolled to the end.
 * @param {string} text
 */
export function endOfText(text) {
  return html`<pre class="from-end" tabindex="0"><span>${text.trimEnd()}</span></pre>`;
}
