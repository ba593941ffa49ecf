import { Chart } from "../common/chart.js";
import { card, figures, h, patch } from "../common/dom.js";
import { entryLink } from "../common/links.js";
import { isOver } from "./run-state.js";
import { number, signed } from "../common/words.js";

/** A sequential test: its log-likelihood ratio on the way to one of its bounds. */
export class SprtCard {
  #figures = h("div", { class: "stack tight" });
  #chart;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#chart = new Chart(
      {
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
      },
      signal,
    );
    this.element = card("Sequential test", this.#figures, this.#chart.element);
  }

  /**
   * @param {Sprt} sprt
   * @param {Tournament} tournament
   */
  update(
    { elo0, elo1, lower, upper, llr, accepted, curve, tested, baseline, difference, pairs, model },
    tournament,
  ) {
    const undecided = isOver(tournament) || tournament.state === "never-moves" ? "Inconclusive" : "Undecided";
    patch(
      this.#figures,
      h("p", {}, "Tests ", h("b", {}, entryLink(tested)), " against ", entryLink(baseline), "."),
      figures([
        ["Verdict", accepted ? `${accepted} accepted` : undecided],
        [
          "Elo difference",
          difference ? `${signed(difference.elo, 1)} ±${number(difference.eloMargin, 1)}` : "–",
        ],
        ["Pairs", number(pairs)],
        ["LLR", signed(llr, 2)],
        ["Bounds", `${signed(lower, 2)}, ${signed(upper, 2)}`],
        [`H0, H1 (${model} Elo)`, `${elo0}, ${elo1}`],
      ]),
    );
    const dots = [[0, 0], ...curve];
    this.#chart.draw(
      dots.map(([pairs]) => pairs),
      [dots.map(([, value]) => value), dots.map(() => upper), dots.map(() => lower)],
    );
  }
}
