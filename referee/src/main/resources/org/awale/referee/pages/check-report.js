// Lays out the report of an upload's checks, which comes as the text that `awale check` prints.
import { h } from "./dom.js";
import { count } from "./words.js";

const INDENT = " ".repeat(6);
const PASSED = "ok    ";
const HINT = "Hint: ";

/**
 * What went wrong comes first, and what passed is folded.
 * @param {string} report
 */
export function checkReport(report) {
  // A finding is a line at the margin, and the indented ones below it.
  const blocks = report
    .split(/\n(?! )/)
    .filter((block) => block.trim())
    .map((block) => block.split("\n"));
  /** @param {string} start */
  const starting = (start) => blocks.filter(([first]) => first.startsWith(start));
  const [failed, warned, passed] = ["FAIL  ", "WARN  ", PASSED].map(starting);
  const others = blocks.filter((block) => ![failed, warned, passed].some((kind) => kind.includes(block)));
  return h(
    "div",
    { class: "stack tight report" },
    failed.map((lines) => finding("failed", "Failed", lines)),
    warned.map((lines) => finding("warned", "Warning", lines)),
    others.map((lines) => h("p", { class: "note remark" }, lines.join("\n"))),
    passed.length > 0 &&
      h(
        "details",
        { "data-key": "passed" },
        h("summary", {}, `${count(passed.length, "check")} passed`),
        h(
          "ul",
          {},
          passed.map(([line]) => h("li", {}, line.slice(PASSED.length))),
        ),
      ),
  );
}

/**
 * @param {string} kind
 * @param {string} label
 * @param {string[]} lines
 */
function finding(kind, label, [title, ...indented]) {
  const [problem, ...rest] = indented.map((line) => line.slice(INDENT.length));
  const hint = rest.at(-1)?.startsWith(HINT) ? rest.pop()?.slice(HINT.length) : "";
  const exchanged = rest.some((line) => /^ {2}[<>] /.test(line));
  return h(
    "div",
    { class: `finding ${kind}` },
    h("p", {}, h("b", {}, `${label}: `), title.slice(INDENT.length)),
    h("p", {}, problem),
    rest.length > 0 && h("pre", { tabindex: 0 }, rest.map((line) => line.replace(/^ {2}/, "")).join("\n")),
    exchanged &&
      h("p", { class: "note" }, "The referee sent the lines with >, and your engine answered those with <."),
    hint && h("p", { class: "hint" }, h("b", {}, HINT), hint),
  );
}
