import { Chart } from "../common/chart.js";
import { card, h, patch } from "../common/dom.js";
import { number } from "../common/words.js";

const DECIMALS = 6;

/** A tuning: each parameter's value so far, and its way there. */
export class TuningCard {
  #progress = h("p");
  #parts;

  /**
   * @param {Tuning} tuning
   * @param {AbortSignal} signal
   */
  constructor({ parameters }, signal) {
    this.#parts = parameters.map(({ name, min, max }) => {
      const room = (max - min) / 50;
      const decimals = Math.max(1, Math.ceil(-Math.log10(room)) + 1);
      const chart = new Chart(
        {
          label: `Chart of ${name} over the iterations`,
          x: "Iteration",
          lines: [
            { label: "Value", colour: "--accent" },
            { label: "Start", colour: "--muted", style: "dashes" },
          ],
          format: (value) => number(value, decimals),
          height: 150,
          range: (low, high) => [low - room, high + room],
        },
        signal,
      );
      return { heading: h("h3"), chart };
    });
    const charts = this.#parts.map(({ heading, chart }) => h("div", {}, heading, chart.element));
    this.element = card("Tuning", this.#progress, h("div", { class: "tuning" }, charts));
  }

  /** @param {Tuning} tuning */
  update({ iterations, done, options, parameters, curveAt }) {
    this.#progress.textContent = `${number(done)} of ${number(iterations)} iterations are done.`;
    parameters.forEach(({ name, start, min, max, curve }, i) => {
      const { heading, chart } = this.#parts[i];
      const [value, from, low, high] = [options[name], start, min, max].map((each) => number(each, DECIMALS));
      patch(
        heading,
        h("span", {}, h("bdi", {}, name), ` = ${value} `),
        h("small", {}, `from ${from}, within ${low} to ${high}`),
      );
      chart.draw(curveAt, [curve, curve.map(() => start)]);
    });
  }
}
