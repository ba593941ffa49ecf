// Lays out what the checks found in an upload.
import { h } from "../common/dom.js";
import { count } from "../common/words.js";

const MARKS =
  "Lines with > went to the engine, lines with < are its answers, and lines with | are its stderr.";

/**
 * The first failure is shown and the rest is folded, since one bug tends to fail several checks.
 * @param {CheckReport} report
 */
export function checkReport({ remarks, checks, verdict }) {
  const [failed, warned, passed] = ["fail", "warn", "pass"].map((status) =>
    checks.filter((check) => check.status === status),
  );
  const failures = failed.map((check) => finding("failed", "Failed", check));
  const notes = [...remarks, verdict].filter(Boolean);
  return h(
    "div",
    { class: "stack tight report" },
    failures.slice(0, 1),
    fold("failed", count(failed.length - 1, "more failure"), failures.slice(1)),
    fold(
      "warned",
      count(warned.length, "warning"),
      warned.map((check) => finding("warned", "Warning", check)),
    ),
    fold(
      "passed",
      `${count(passed.length, "check")} passed`,
      passed.map(({ title }) => h("p", { class: "note" }, title)),
    ),
    notes.length > 0 && h("p", { class: "note remark" }, notes.join("\n")),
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
 * @param {Finding} check
 */
function finding(kind, label, { title, section, problem, hint, lines = [], stderr }) {
  const output = [
    ...lines.map(({ sent, text }) => `${sent ? ">" : "<"} ${text}`),
    ...(stderr ? stderr.trimEnd().split("\n") : []).map((line) => `| ${line}`),
  ];
  return h(
    "div",
    { class: `finding ${kind}` },
    h("p", {}, h("b", {}, `${label}: `), `${title} (protocol-spec.md, section ${section})`),
    h("p", {}, problem),
    output.length > 0 && h("pre", { tabindex: 0 }, output.join("\n")),
    lines.length > 0 && h("p", { class: "note" }, MARKS),
    hint && h("p", { class: "hint" }, h("b", {}, "Hint: "), hint),
  );
}
