// Lays out what the checks found in an upload.
import { html, nothing } from "../common/view.js";
import { count } from "../common/words.js";
/** @import { Content } from "../common/view.js" */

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
  const warnings = warned.map((check) => finding("warned", "Warning", check));
  const passes = passed.map(({ title }) => html`<p class="note">${title}</p>`);
  const notes = [...remarks, verdict].filter(Boolean);
  return html`
    <div class="stack tight report">
      ${failures[0]}
      ${fold("failed", count(failed.length - 1, "more failure"), failures.slice(1))}
      ${fold("warned", count(warned.length, "warning"), warnings)}
      ${fold("passed", `${count(passed.length, "check")} passed`, passes)}
      ${notes.length > 0 ? html`<p class="note remark">${notes.join("\n")}</p>` : nothing}
    </div>`;
}

/**
 * @param {string} key
 * @param {string} title
 * @param {Content[]} content
 */
function fold(key, title, content) {
  if (content.length === 0) return nothing;
  return html`
    <details data-key=${key}><summary>${title}</summary><div class="stack tight">${content}</div></details>`;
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
  return html`
    <div class="finding ${kind}">
      <p><b>${label}: </b>${title} (protocol-spec.md, section ${section})</p>
      <p>${problem}</p>
      ${output.length > 0 ? html`<pre tabindex="0">${output.join("\n")}</pre>` : nothing}
      ${lines.length > 0 ? html`<p class="note">${MARKS}</p>` : nothing}
      ${hint ? html`<p class="hint"><b>Hint: </b>${hint}</p>` : nothing}
    </div>`;
}
