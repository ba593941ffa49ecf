// Lays out the report of an upload's checks, which comes as the text that `awale check` prints.
import { h } from "../common/dom.js";
import { count } from "../common/words.js";

const INDENT = " ".repeat(6);
const PASSED = "ok    ";
const HINT = "Hint: ";
const MARKS =
  "Lines with > went to the engine, lines with < are its answers, and lines with | are its stderr.";

/**
 * The first failure is shown and the rest is folded, since one bug tends to fail several checks.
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
  const failures = failed.map((lines) => finding("failed", "Failed", lines));
  return h(
    "div",
    { class: "stack tight report" },
    failures.slice(0, 1),
    fold("failed", count(failed.length - 1, "more failure"), failures.slice(1)),
    fold(
      "warned",
      count(warned.length, "warning"),
      warned.map((lines) => finding("warned", "Warning", lines)),
    ),
    fold(
      "passed",
      `${count(passed.length, "check")} passed`,
      passed.map(([line]) => h("p", { class: "note" }, line.slice(PASSED.length))),
    ),
    others.length > 0 && h("p", { class: "note remark" }, others.flat().join("\n")),
  );
}

/**
 * @param {string} key
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function fold(key, title, content) {
  return (
    content.length > 0 &&
    h("details", { "data-key": key }, h("summary", {}, title), h("div", { class: "stack tight" }, content))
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
    exchanged && h("p", { class: "note" }, MARKS),
    hint && h("p", { class: "hint" }, h("b", {}, HINT), hint),
  );
}
