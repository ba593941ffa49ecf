import { element, html } from "./view.js";

/** The WebJar's script, which each page loads before its modules. */
const { uPlot } = /** @type {{ uPlot: typeof import("uplot") }} */ (/** @type {unknown} */ (globalThis));

/**
 * @typedef {object} Line
 * @property {string} label
 * @property {string} colour the name of a CSS variable
 * @property {"line" | "bars" | "dashes"} [style]
 *
 * @typedef {object} ChartOptions
 * @property {string} label what a screen reader says of the chart
 * @property {string} x
 * @property {Line[]} lines
 * @property {(value: number) => string} format
 * @property {number} height
 * @property {(min: number, max: number) => [number, number]} range
 * @property {(x: number) => void} [onPick]
 */

/** A uPlot chart that follows its box's width and the colour scheme. */
export class Chart {
  #plot;
  /** @type {number | null} */
  #marker = null;

  /**
   * @param {ChartOptions} options
   * @param {AbortSignal} signal ends the chart's life
   */
  constructor({ label, x, lines, format, height, range, onPick }, signal) {
    this.element = element(html`<div class="chart" role="img" aria-label=${label}></div>`);
    const axis = {
      stroke: () => colour("--muted"),
      font: "12px Inter, system-ui, sans-serif",
      grid: { stroke: () => colour("--line"), width: 1 },
      ticks: { show: false },
    };
    const plot = new uPlot(
      {
        width: 300,
        height,
        padding: [10, 12, 0, 0],
        cursor: { y: false, drag: { x: false, y: false } },
        scales: { x: { time: false }, y: { range: (_, min, max) => range(min ?? 0, max ?? 0) } },
        axes: [
          { ...axis, size: 26, grid: { show: false }, incrs: WHOLE_STEPS },
          { ...axis, size: 58, space: 26, values: (_, ticks) => ticks.map(format) },
        ],
        series: [{ label: x }, ...lines.map((line) => series(line, format))],
        hooks: { draw: [() => this.#drawMarker()] },
      },
      [[], ...lines.map(() => [])],
      this.element,
    );
    this.#plot = plot;
    plot.over.addEventListener("click", () => {
      if (typeof plot.cursor.idx === "number") onPick?.(plot.data[0][plot.cursor.idx]);
    });
    const resizing = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0) plot.setSize({ width: Math.floor(contentRect.width), height });
    });
    resizing.observe(this.element);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => plot.redraw(), { signal });
    signal.addEventListener("abort", () => {
      resizing.disconnect();
      plot.destroy();
    });
  }

  /**
   * @param {number[]} xs
   * @param {(number | null)[][]} lines
   */
  draw(xs, lines) {
    this.#plot.setData([xs, ...lines]);
  }

  /** @param {number} x where to draw an upright line */
  mark(x) {
    this.#marker = x;
    if (this.#plot.status) this.#plot.redraw(false);
  }

  #drawMarker() {
    const { ctx, bbox } = this.#plot;
    if (this.#marker === null) return;
    const left = this.#plot.valToPos(this.#marker, "x", true);
    if (left < bbox.left - 1) return;
    ctx.save();
    ctx.fillStyle = colour("--ink");
    ctx.fillRect(left, bbox.top, devicePixelRatio, bbox.height);
    ctx.restore();
  }
}

const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((step) => [step, 2 * step, 5 * step]);

/** @param {string} variable */
function colour(variable) {
  return getComputedStyle(document.documentElement).getPropertyValue(variable);
}

/**
 * @param {Line} line
 * @param {(value: number) => string} format
 * @returns {import("uplot").Series}
 */
function series(line, format) {
  const paint = () => colour(line.colour);
  return {
    label: line.label,
    stroke: paint,
    width: 2,
    spanGaps: true,
    points: { show: false },
    value: (_, value) => (value === null ? "–" : format(value)),
    ...(line.style === "dashes" && { dash: [6, 6], width: 1.5 }),
    ...(line.style === "bars" && { paths: uPlot.paths.bars?.({ size: [0.8, 14] }), fill: paint, width: 0 }),
  };
}
