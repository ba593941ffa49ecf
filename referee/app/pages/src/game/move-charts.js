import { Chart } from "../common/chart.js";
import { margin } from "./scores.js";
import { duration, percent, signed } from "../common/words.js";

/**
 * A score as the charts draw it: in seeds, and from South's side.
 * @param {Evaluation | null | undefined} score
 * @param {import("../board/sowing.js").Position} position the one that was searched
 */
export function forSouth(score, position) {
  if (score === null || score === undefined) return null;
  return (position.mover === 0 ? 1 : -1) * margin(score, position);
}

/**
 * @param {(ply: number) => void} onPick
 * @param {AbortSignal} signal
 */
export function chancesChart(onPick, signal) {
  return new Chart(
    {
      label: "Chart of South's winning chances at each move",
      x: "Ply",
      lines: [{ label: "South's winning chances", colour: "--south" }],
      format: (value) => percent(value, 1),
      height: 150,
      range: () => [0, 1],
      onPick,
    },
    signal,
  );
}

/**
 * @param {string[]} names one for each line: South's, then North's
 * @param {number} seeds all that the game has, which no lead can pass
 * @param {(ply: number) => void} onPick
 * @param {AbortSignal} signal
 */
export function scoreChart(names, seeds, onPick, signal) {
  return new Chart(
    {
      label: "Chart of the score at each move, from South's side",
      x: "Ply",
      lines: names.map((label, side) => ({ label, colour: side ? "--north" : "--south" })),
      format: (value) => signed(value, Number.isInteger(value) ? 0 : 1),
      height: 170,
      range: (min, max) => [
        Math.max(-seeds, Math.min(-1, min * 1.1)),
        Math.min(seeds, Math.max(1, max * 1.1)),
      ],
      onPick,
    },
    signal,
  );
}

/**
 * @param {string[]} names
 * @param {(ply: number) => void} onPick
 * @param {AbortSignal} signal
 */
export function timeChart(names, onPick, signal) {
  return new Chart(
    {
      label: "Chart of the time that each move took",
      x: "Ply",
      lines: names.map((label, side) => ({ label, colour: side ? "--north" : "--south", style: "bars" })),
      format: duration,
      height: 170,
      range: (_, max) => [0, Math.max(1, max * 1.1)],
      onPick,
    },
    signal,
  );
}
