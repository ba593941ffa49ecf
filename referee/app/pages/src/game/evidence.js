// Lays out the evidence of a forfeit.
import { h } from "../common/dom.js";

/** @param {number | null} nanos */
function clock(nanos) {
  return nanos === null ? "no clock" : `${(nanos / 1e9).toFixed(3)} s`;
}

/**
 * The stderr comes before the protocol's lines, since that is where a crash is explained.
 * @param {ForfeitNote} note
 */
export function forfeitEvidence({ game, evidence, retry }) {
  const { stderr } = evidence;
  const fields = Object.entries({
    Cause: evidence.cause,
    "To fix": evidence.advice,
    Position: evidence.fen,
    Clocks: `South ${clock(evidence.southClockNanos)}, North ${clock(evidence.northClockNanos)}`,
    "Exit status": String(evidence.exitStatus ?? "none"),
  }).map(([name, value]) => h("p", {}, h("b", {}, `${name}: `), value));
  const lastLines = evidence.lines
    .map(({ nanos, sent, text }) => `${(nanos / 1e9).toFixed(6).padStart(9)} ${sent ? ">" : "<"} ${text}`)
    .join("\n");
  return [
    h("div", {}, fields),
    retry !== null && h("p", { class: "note" }, "To ask your engine again, run ", h("code", {}, retry)),
    stderr.trim() !== "" &&
      h("div", {}, h("p", { class: "note" }, "The end of its stderr"), endOfText(stderr)),
    lastLines !== "" &&
      h(
        "details",
        { "data-key": `lines ${game.id}` },
        h("summary", {}, "Its last lines"),
        h("p", { class: "note" }, "Each has its seconds into the game. Those with > went to the engine."),
        endOfText(lastLines),
      ),
  ];
}

/**
 * An engine's output, in a box that starts scrolled to the end.
 * @param {string} text
 */
export function endOfText(text) {
  return h("pre", { class: "from-end", tabindex: 0 }, h("span", {}, text.trimEnd()));
}
