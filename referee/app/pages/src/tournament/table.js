// The parts of a table of results.
import { html, repeat } from "../common/view.js";
/** @import { Content } from "../common/view.js" */

/**
 * @template T
 * @typedef {[heading: string, classes: string, cell: (row: T) => Content]} Column
 */

/**
 * @template T
 * @param {T[]} rows
 * @param {(Column<T> | false)[]} columns
 * @param {{ label: string, key: (row: T) => unknown, classes?: string, rowClass?: (row: T) => string }} options
 */
export function table(rows, columns, { label, key, classes = "", rowClass = () => "" }) {
  const shown = columns.filter((column) => column !== false);
  const head = shown.map(([heading, kind]) => html`<th scope="col" class=${kind}>${heading}</th>`);
  /** @param {T} row */
  const cells = (row) => shown.map(([, kind, cell]) => html`<td class=${kind}>${cell(row)}</td>`);
  return html`
    <table class="data ${classes}" aria-label=${label}>
      <thead><tr>${head}</tr></thead>
      <tbody>${repeat(rows, key, (row) => html`<tr class=${rowClass(row)}>${cells(row)}</tr>`)}</tbody>
    </table>`;
}

/**
 * Returns what draws a rating's interval, on a scale that spans those of some entries.
 * @param {Standing[]} spanned
 * @param {(elo: number) => string} format
 */
export function intervals(spanned, format) {
  const low = Math.min(-1, ...spanned.map(({ elo, eloMargin }) => elo - eloMargin));
  const high = Math.max(1, ...spanned.map(({ elo, eloMargin }) => elo + eloMargin));
  /** @param {number} elo */
  const at = (elo) => `${(100 * Math.min(1, Math.max(0, (elo - low) / (high - low)))).toFixed(1)}%`;
  return (/** @type {Standing} */ { games, elo, eloMargin }) => {
    if (games === 0) return null;
    const [from, to] = [elo - eloMargin, elo + eloMargin];
    const range = eloMargin > 0 ? `${format(from)} to ${format(to)}` : `Fixed at ${format(elo)}`;
    const style = `--zero: ${at(0)}; --low: ${at(from)}; --mid: ${at(elo)}; --high: ${at(to)}`;
    return html`<div class="interval ${elo < low ? "below" : ""}" .style=${style} role="img"
      aria-label=${range} title=${range}><i></i><b></b></div>`;
  };
}

/**
 * Wins, draws and losses as one bar.
 * @param {number[]} results
 */
export function resultBar(results) {
  const parts = ["win", "draw", "loss"].map(
    (kind, i) => html`<i class=${kind} .style=${`flex: ${results[i]}`}></i>`,
  );
  return html`<div class="results" aria-hidden="true">${parts}</div>`;
}
