// Draws ratings over time. Unlike a `Chart`, it has hundreds of lines, each with times of its own.
import { html, nothing, svg } from "../common/view.js";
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

/**
 * Every entry's versions in grey, one entry's in colour, and the rungs as level lines.
 * @param {LeagueHistory} history
 * @param {{ chosen: string, playing: Map<string, number>, onPick?: (name: string) => void }} options
 * @param {{ width: number, height: number }} room
 */
export function ratingChart({ entries, rungs }, { chosen, playing, onPick }, { width, height }) {
  const all = entries.flatMap(({ name, versions }) => versions.map((version) => ({ name, ...version })));
  const own = all.filter(({ name }) => name === chosen);
  const ends = own.flatMap(({ elo, eloMargin }) => [elo - eloMargin, elo + eloMargin]);
  const x = scale(
    all.length > 0 ? all.map(timeOf) : [Date.now()],
    2 * MINUTE,
    MARGIN.left,
    width - MARGIN.right,
  );
  const y = scale(
    [0, ...ends, ...[...all, ...rungs].map(({ elo }) => elo)],
    20,
    height - MARGIN.bottom,
    MARGIN.top,
  );
  /** @param {RatedVersion} version */
  const place = (version) => [x.at(timeOf(version)), y.at(version.elo)];
  /** @param {RatedVersion[]} versions */
  const line = (versions) =>
    versions.map((version, i) => `${i ? "L" : "M"}${place(version).join(" ")}`).join("");
  /** @param {RatedVersion[]} versions */
  const dots = (versions) => versions.map((version) => `M${place(version).join(" ")}h0`).join("");
  const margins = own.map((version) => {
    const { elo, eloMargin } = version;
    return `M${place(version)[0]} ${y.at(elo - eloMargin)}V${y.at(elo + eloMargin)}`;
  });
  /** @param {typeof all} versions */
  const rings = (versions) =>
    versions
      .filter(({ name, number }) => playing.get(name) === number)
      .map(place)
      .map(([cx, cy]) => svg`<circle cx=${cx} cy=${cy} r="8" />`);
  /** @param {MouseEvent & { currentTarget: Element }} event */
  const pick = ({ clientX, clientY, currentTarget }) => {
    const { left, top } = currentTarget.getBoundingClientRect();
    /** @param {RatedVersion} version */
    const distance = (version) =>
      Math.hypot(left + place(version)[0] - clientX, top + place(version)[1] - clientY);
    const [nearest] = all
      .filter((dot) => distance(dot) < NEAR_PIXELS)
      .sort((a, b) => distance(a) - distance(b));
    if (nearest) onPick?.(nearest.name);
  };
  const plays = own.find(({ number }) => number === playing.get(chosen));
  // The more lines there are, the fainter each is.
  const opacity = Math.max(0.2, Math.min(0.6, 1.6 / Math.sqrt(entries.length))).toFixed(2);
  return html`
    <svg width=${width} height=${height} aria-hidden="true" @click=${pick}>
      ${ratingAxis(x, y)} ${timeAxis(x, y)}
      <g class="field" opacity=${opacity}>
        <path d=${entries.map(({ versions }) => line(versions)).join("")} />
        <path class="dots" d=${dots(all)} />
        ${rings(all)}
      </g>
      ${milestones(rungs, x, y)}
      <g class="chosen">
        <path class="margins" d=${margins.join("")} />
        <path d=${line(own)} />
        <path class="dots" d=${dots(own)} />
        ${rings(own)} ${plays ? playingLabel(plays.number, place(plays), width) : nothing}
      </g>
    </svg>`;
}

/**
 * It stands on the side of the ring that has more room.
 * @param {number} version
 * @param {number[]} ring its centre
 * @param {number} width
 */
function playingLabel(version, [x, y], width) {
  const [shift, anchor] = x > width / 2 ? [-12, "end"] : [12, "start"];
  return svg`<text x=${x + shift} y=${y - 9} text-anchor=${anchor}>v${version} plays</text>`;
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
  return ticks(y, RATING_STEPS, 36, 0).values.map(
    (elo) => svg`
      <path class="grid" d="M${x.at(x.low)} ${y.at(elo)}H${x.at(x.high)}" />
      <text x=${x.at(x.low) - 6} y=${y.at(elo) + 4} text-anchor="end">${rating(elo)}</text>`,
  );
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
    return svg`<text x=${x.at(time)} y=${y.at(y.low) + 18} text-anchor="middle">${label}</text>`;
  });
}

/**
 * @param {Rung[]} rungs the weakest first
 * @param {Scale} x
 * @param {Scale} y
 */
function milestones(rungs, x, y) {
  let labelAt = Infinity;
  const lines = rungs.map(({ name, elo }) => {
    labelAt = Math.min(y.at(elo) - 5, labelAt - LABEL_HEIGHT);
    return svg`
      <g class="milestone">
        <path d="M${x.at(x.low)} ${y.at(elo)}H${x.at(x.high)}" />
        <text x=${x.at(x.low) + 4} y=${labelAt}>${name}</text>
      </g>`;
  });
  // The strongest first, so that no line is drawn through the name below it.
  return lines.reverse();
}
