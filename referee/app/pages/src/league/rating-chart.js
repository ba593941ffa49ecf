// Draws ratings over time. Unlike a `Chart`, it has hundreds of lines, each with times of its own.
import { h } from "../common/dom.js";
import { rating } from "./league-words.js";

const MARGIN = { top: 20, right: 14, bottom: 26, left: 46 };
const LABEL_HEIGHT = 14;
const TICK_WIDTH = 60;
const NEAR_PIXELS = 24;
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const TIME_STEPS = [1, 5, 15, 60, 180, 360, 720]
  .map((n) => n * MINUTE)
  .concat([1, 2, 7, 14, 28, 91, 364].map((n) => n * DAY));
const RATING_STEPS = [10, 20, 50, 100, 200, 500, 1000, 5000];

/** @typedef {{ low: number, high: number, at: (value: number) => number }} Scale */

/** Every entry's versions in grey, one entry's in colour, and the rungs as level lines. */
export class RatingChart {
  element = h("div", { class: "rating-chart", role: "img" });
  /** @type {LeagueHistory | undefined} */
  #history;
  #chosen = "";
  /** @type {{ name: string, x: number, y: number }[]} */
  #dots = [];

  /**
   * @param {AbortSignal} signal ends the chart's life
   * @param {(name: string) => void} [onPick]
   */
  constructor(signal, onPick) {
    const resizing = new ResizeObserver(() => this.#paint());
    resizing.observe(this.element);
    signal.addEventListener("abort", () => resizing.disconnect());
    this.element.addEventListener("click", ({ clientX, clientY }) => {
      const { left, top } = this.element.getBoundingClientRect();
      /** @param {{ x: number, y: number }} dot */
      const distance = ({ x, y }) => Math.hypot(left + x - clientX, top + y - clientY);
      const [nearest] = this.#dots
        .filter((dot) => distance(dot) < NEAR_PIXELS)
        .sort((a, b) => distance(a) - distance(b));
      if (nearest) onPick?.(nearest.name);
    });
  }

  /**
   * @param {LeagueHistory} history
   * @param {string} chosen
   */
  draw(history, chosen) {
    this.#history = history;
    this.#chosen = chosen;
    this.element.setAttribute(
      "aria-label",
      `The ratings of ${chosen || "all entries"} over time, among the rungs`,
    );
    this.#paint();
  }

  #paint() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!this.#history || width === 0) return;
    const { entries, rungs } = this.#history;
    const all = entries.flatMap(({ versions }) => versions);
    const own = entries.find(({ name }) => name === this.#chosen)?.versions ?? [];
    const times = all.length > 0 ? all.map(timeOf) : [Date.now()];
    const ends = own.flatMap(({ elo, eloMargin }) => [elo - eloMargin, elo + eloMargin]);
    const x = scale(times, 2 * MINUTE, MARGIN.left, width - MARGIN.right);
    const y = scale(
      [0, ...ends, ...[...all, ...rungs].map(({ elo }) => elo)],
      20,
      height - MARGIN.bottom,
      MARGIN.top,
    );
    /** @param {RatedVersion} version */
    const place = (version) => ({ x: x.at(timeOf(version)), y: y.at(version.elo) });
    /** @param {RatedVersion[]} versions */
    const line = (versions) =>
      versions
        .map(place)
        .map((at, i) => `${i ? "L" : "M"}${at.x} ${at.y}`)
        .join("");
    /** @param {RatedVersion[]} versions */
    const dots = (versions) =>
      versions
        .map(place)
        .map((at) => `M${at.x} ${at.y}h0`)
        .join("");
    const margins = own.map(
      (version) =>
        `M${place(version).x} ${y.at(version.elo - version.eloMargin)}V${y.at(version.elo + version.eloMargin)}`,
    );
    this.#dots = entries.flatMap(({ name, versions }) =>
      versions.map((version) => ({ name, ...place(version) })),
    );
    // The more lines there are, the fainter each is.
    const opacity = Math.max(0.2, Math.min(0.6, 1.6 / Math.sqrt(entries.length))).toFixed(2);
    this.element.replaceChildren(
      svg("svg", { width, height, "aria-hidden": "true" }, [
        ...ratingAxis(x, y),
        ...timeAxis(x, y),
        svg("g", { class: "field", opacity }, [
          svg("path", { d: entries.map(({ versions }) => line(versions)).join("") }),
          svg("path", { class: "dots", d: dots(all) }),
        ]),
        // The strongest first, so that no line is drawn through the name below it.
        ...milestones(rungs, x, y).reverse(),
        svg("g", { class: "chosen" }, [
          svg("path", { class: "margins", d: margins.join("") }),
          svg("path", { d: line(own) }),
          svg("path", { class: "dots", d: dots(own) }),
        ]),
      ]),
    );
  }
}

/** @param {RatedVersion} version */
function timeOf({ uploadedAt }) {
  return Date.parse(uploadedAt);
}

/**
 * @param {number[]} values
 * @param {number} leastRoom beyond the values, at each end
 * @param {number} from the pixel of the low end
 * @param {number} to
 * @returns {Scale}
 */
function scale(values, leastRoom, from, to) {
  const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
  const room = Math.max(leastRoom, (most - least) / 30);
  const [low, high] = [least - room, most + room];
  return { low, high, at: (value) => Math.round(from + ((to - from) * (value - low)) / (high - low)) };
}

/**
 * @param {Scale} scale
 * @param {number[]} steps
 * @param {number} leastPixels between two ticks
 * @param {number} origin a value that would have a tick
 */
function ticks({ low, high, at }, steps, leastPixels, origin) {
  const step = steps.find((each) => Math.abs(at(low + each) - at(low)) >= leastPixels) ?? high - low;
  const values = [];
  for (let value = origin + step * Math.ceil((low - origin) / step); value <= high; value += step)
    values.push(value);
  return { step, values };
}

/**
 * @param {Scale} x
 * @param {Scale} y
 */
function ratingAxis(x, y) {
  return ticks(y, RATING_STEPS, 36, 0).values.flatMap((elo) => [
    svg("path", { class: "grid", d: `M${x.at(x.low)} ${y.at(elo)}H${x.at(x.high)}` }),
    svg("text", { x: x.at(x.low) - 6, y: y.at(elo) + 4, "text-anchor": "end" }, [rating(elo)]),
  ]);
}

/**
 * @param {Scale} x
 * @param {Scale} y
 */
function timeAxis(x, y) {
  const { step, values } = ticks(x, TIME_STEPS, TICK_WIDTH, new Date(x.low).setHours(0, 0, 0, 0));
  return values.map((time) => {
    const date = new Date(time);
    // Summer time may have moved a midnight by an hour, so the day is read at noon.
    const label =
      step >= DAY || date.getHours() + date.getMinutes() === 0
        ? new Date(time + DAY / 2).toLocaleDateString("en-GB", { day: "numeric", month: "short" })
        : date.toLocaleTimeString("en-GB", { timeStyle: "short" });
    return svg("text", { x: x.at(time), y: y.at(y.low) + 18, "text-anchor": "middle" }, [label]);
  });
}

/**
 * @param {Rung[]} rungs the weakest first
 * @param {Scale} x
 * @param {Scale} y
 */
function milestones(rungs, x, y) {
  let labelAt = Infinity;
  return rungs.map(({ name, elo }) => {
    labelAt = Math.min(y.at(elo) - 5, labelAt - LABEL_HEIGHT);
    return svg("g", { class: "milestone" }, [
      svg("path", { d: `M${x.at(x.low)} ${y.at(elo)}H${x.at(x.high)}` }),
      svg("text", { x: x.at(x.low) + 4, y: labelAt }, [name]),
    ]);
  });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, `${value}`));
  element.append(...children);
  return element;
}
