import { Chart } from "../common/chart.js";
import { card, html } from "../common/view.js";
import { number } from "../common/words.js";

/** The values are those that the engine gets, so no digit of them is rounded away. */
const ALL_DECIMALS = 20;

/**
 * A tuning: each parameter's value so far, and its way there.
 * @param {Site} site
 * @param {Tuning} tuning
 */
export function tuningCard(site, { iterations, done, options, parameters, curveAt }) {
  const parts = parameters.map(({ name, start, min, max, curve }) => {
    const chart = site.keep(`parameter ${name}`, `${min} ${max}`, (signal) =>
      chartOf(name, max - min, signal),
    );
    chart.draw(curveAt, [curve, curve.map(() => start)]);
    const [value, from, low, high] = [options[name], start, min, max].map((each) =>
      number(each, ALL_DECIMALS),
    );
    return html`
      <div>
        <h3><bdi>${name}</bdi> = ${value} <small>from ${from}, within ${low} to ${high}</small></h3>
        ${chart.element}
      </div>`;
  });
  return card(
    "Tuning",
    html`
      <p>${number(done)} of ${number(iterations)} iterations are done.</p>
      <div class="tuning">${parts}</div>`,
  );
}

/**
 * @param {string} name
 * @param {number} span of the values that it may take
 * @param {AbortSignal} signal
 */
function chartOf(name, span, signal) {
  const room = span / 50;
  const decimals = Math.max(1, Math.ceil(-Math.log10(room)) + 1);
  return new Chart(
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
}
