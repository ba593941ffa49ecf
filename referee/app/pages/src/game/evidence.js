// Lays out the evidence of a forfeit, which comes as the text of a log file.
import { h } from "../common/dom.js";

const FIELD = /^ {2}([A-Z][a-z ]+): +(.+)$/;
const STDERR = "  The end of its stderr:";
const LAST_LINES = "  Last lines";

/**
 * The stderr comes before the protocol's lines, since that is where a crash is explained.
 * @param {GameNote} note
 */
export function forfeitEvidence({ game, text }) {
  // A part is a line that is indented by two, and the deeper ones below it.
  const parts = text.split(/\n(?= {2}[A-Z])/).map((part) => part.split("\n"));
  /** @param {string} title */
  const linesUnder = (title) =>
    parts
      .find(([first]) => first.startsWith(title))
      ?.slice(1)
      .map((line) => line.slice(4))
      .join("\n") ?? "";
  const [stderr, lastLines] = [STDERR, LAST_LINES].map(linesUnder);
  const fields = parts.flatMap(([first]) => {
    const [, name, value] = FIELD.exec(first) ?? [];
    return name ? h("p", {}, h("b", {}, `${name}: `), value) : [];
  });
  return [
    h("div", {}, fields),
    stderr !== "" && h("div", {}, h("p", { class: "note" }, "The end of its stderr"), endOfText(stderr)),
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
