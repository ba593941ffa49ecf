// Sizes the parts of the big screen, so that all of them fit the window.
import { redraw } from "../common/screen.js";

const GAP = 16;
/** A board's height as a share of its width, and the lines of text around it, as live.css has them. */
const BOARD_HEIGHT = 0.35;
const TEXT_LINES = 4.3;
/** The standings, in pixels and then in ems, as live.css has them. */
const [LARGEST_ROW, SMALLEST_ROW, COLUMN_GAP] = [72, 24, 32];
const [PLACE_EMS, RATING_EMS, SPARE_EMS] = [3.2, 3.5, 2];
/** A name that is wider than the first may be cut to the second, rather than have all others shrink. */
const [WIDEST_NAME_EMS, CUT_NAME_EMS] = [19, 12];
const LEAST_SHARE_WITH_RATINGS = 0.8;

/** The room that an element has. A change of it redraws the page. */
export class Room {
  width = 0;
  height = 0;
  #observer = new ResizeObserver(([{ target }]) => {
    [this.width, this.height] = [target.clientWidth, target.clientHeight];
    redraw();
  });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** For a template's `ref`. */
  measure = (/** @type {Element | undefined} */ element) => {
    this.#observer.disconnect();
    if (element) this.#observer.observe(element);
  };
}

/**
 * Returns the CSS variables that give the boards the greatest width at which all of them fit.
 * @param {Room} room
 * @param {number} count
 */
export function fitBoards(room, count) {
  for (let width = room.width; width > 0 && count > 0; width -= 4) {
    const font = Math.min(28, Math.max(12, width / 24));
    const height = Math.ceil(width * BOARD_HEIGHT + font * TEXT_LINES);
    const columns = Math.min(count, Math.floor((room.width + GAP) / (width + GAP)));
    if (Math.ceil(count / columns) * (height + GAP) - GAP <= room.height)
      return `--across: ${columns}; --width: ${width}px; --height: ${height}px; --font: ${font}px`;
  }
  return "";
}

/**
 * The width, in ems, that a line of the standings needs, and that at which it would cut no name.
 * @param {string[]} names
 * @param {string[]} figures
 */
export function lineEms(names, figures) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  pen.font = `bold 20px ${getComputedStyle(document.body).fontFamily}`;
  const [ofNames, ofFigures] = [names, figures].map((texts) =>
    texts.map((text) => pen.measureText(text).width / 20),
  );
  const rest = PLACE_EMS + Math.max(0, ...ofFigures);
  const needed = ofNames.map((ems) => (ems > WIDEST_NAME_EMS ? CUT_NAME_EMS : ems));
  return { needed: rest + Math.max(0, ...needed), whole: rest + Math.max(0, ...ofNames) };
}

/**
 * Lays the standings out in the largest type in which all of them fit. The ratings are left out if they
 * would make it much smaller, and then the last entries.
 * @param {Room} room
 * @param {number} count
 * @param {ReturnType<typeof lineEms>} ems
 */
export function fitLeaders({ width, height }, count, ems) {
  /**
   * @param {number} row
   * @param {boolean} withRatings
   */
  const layout = (row, withRatings) => {
    const font = row * 0.3 + 9;
    const rating = withRatings ? RATING_EMS : 0;
    const line = (ems.needed + rating) * font;
    const mostRows = Math.max(1, Math.floor(height / row));
    const mostColumns = Math.floor((width + COLUMN_GAP) / (line + COLUMN_GAP));
    const columns = Math.max(1, Math.min(mostColumns, Math.ceil(count / mostRows)));
    const rows = Math.max(1, Math.min(mostRows, Math.ceil(count / columns)));
    const column = (ems.whole + rating + SPARE_EMS) * font;
    const style = `--rows: ${rows}; --row: ${row}px; --font: ${font}px; --column: ${column}px`;
    return {
      style,
      withRatings,
      shown: Math.min(count, rows * columns),
      fits: mostRows * mostColumns >= count,
    };
  };
  const [rated, bare] = [true, false].map((withRatings) => {
    let row = LARGEST_ROW;
    while (row > SMALLEST_ROW && !layout(row, withRatings).fits) row--;
    return { row, ...layout(row, withRatings) };
  });
  return rated.fits && rated.row >= LEAST_SHARE_WITH_RATINGS * bare.row ? rated : bare;
}
