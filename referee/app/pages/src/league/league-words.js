import { number } from "../common/words.js";

/** @param {Tournament} tournament */
export function isLeague({ format }) {
  return format === "league";
}

/**
 * A league's ratings are anchored, so they are places on a scale and have no plus sign.
 * @param {number} elo
 * @param {number | null} [margin] a fixed rung has none
 */
export function rating(elo, margin) {
  return `${number(Math.round(elo) || 0)}${margin ? ` ±${Math.round(margin)}` : ""}`;
}

/**
 * A recent moment, in the viewer's time zone.
 * @param {string} time in ISO 8601
 */
export function localTime(time) {
  return new Date(time).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
}

/**
 * A deadline in the viewer's time zone, which it names.
 * @param {string} time in ISO 8601
 */
export function fullTime(time) {
  return new Date(time).toLocaleString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/** @param {number} bytes */
export function size(bytes) {
  if (bytes < 2 ** 20) return `${number(bytes / 2 ** 10, 0)} KiB`;
  return bytes < 2 ** 30 ? `${number(bytes / 2 ** 20)} MiB` : `${number(bytes / 2 ** 30)} GiB`;
}
