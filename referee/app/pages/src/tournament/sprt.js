import { Chart } from "../common/chart.js";
import { entryLink } from "../common/links.js";
import { card, figures, html } from "../common/view.js";
import { number, signed } from "../common/words.js";
import { isOver } from "./run-state.js";

/** @type {import("../common/chart.js").ChartOptions} */
const CHART = {
  label: "Chart of the log-likelihood ratio between its bounds",
  x: "Pairs",
  lines: [
    { label: "LLR", colour: "--accent" },
    { label: "Accept H1", colour: "--win", style: "dashes" },
    { label: "Accept H0", colour: "--loss", style: "dashes" },
  ],
  format: (value) => signed(value, Number.isInteger(value) ? 0 : 2),
  height: 240,
  range: (min, max) => [min - 0.4, max + 0.4],
};

/**
 * A sequential test: its log-likelihood ratio on the way to one of its bounds.
 * @param {Site} site
 * @param {Sprt} sprt
 */
export function sprtCard(site, sprt) {
  const { elo0, elo1, lower, upper, llr, accepted, curve, tested, baseline, difference, pairs, model } = sprt;
  const chart = site.keep("llr", "", (signal) => new Chart(CHART, signal));
  const dots = [[0, 0], ...curve];
  chart.draw(
    dots.map(([played]) => played),
    [dots.map(([, value]) => value), dots.map(() => upper), dots.map(() => lower)],
  );
  const ended = isOver(site.tournament) || site.tournament.state === "never-moves";
  return card("Sequential test", [
    html`<p>Tests <b>${entryLink(tested)}</b> against ${entryLink(baseline)}.</p>`,
    figures([
      ["Verdict", accepted ? `${accepted} accepted` : ended ? "Inconclusive" : "Undecided"],
      [
        "Elo difference",
        difference ? `${signed(difference.elo, 1)} ±${number(difference.eloMargin, 1)}` : "–",
      ],
      ["Pairs", number(pairs)],
      ["LLR", signed(llr, 2)],
      ["Bounds", `${signed(lower, 2)}, ${signed(upper, 2)}`],
      [`H0, H1 (${model} Elo)`, `${elo0}, ${elo1}`],
    ]),
    chart.element,
  ]);
}
