import { h } from "../common/dom.js";
import { entryLink } from "../common/links.js";
import { number, percent, points, signed } from "../common/words.js";
import { sum } from "../board/sowing.js";

const LARGE_FIELD = 8;
export const BUCHHOLZ_NOTE =
  "Points include 2 for each bye or walkover; the score counts games only. Buchholz (Buch.) and then Sonneborn-Berger (S–B) break ties.";

/**
 * Returns the classes of a place on the podium. An entry that never scored has none.
 * @param {Standing} standing
 */
export function medal({ rank, points: won }) {
  return won > 0 && rank > 0 && rank <= 3 && `medal place-${rank}`;
}

/**
 * A table whose columns are named by a heading and a class.
 * @param {string} label
 * @param {string[][]} columns
 * @param {import("../common/dom.js").Child[][]} rows
 */
export function table(label, columns, rows) {
  return h(
    "table",
    { class: "data", "aria-label": label },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        columns.map(([title, kind]) => h("th", { scope: "col", class: kind }, title)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((cells) =>
        h(
          "tr",
          {},
          cells.map((cell, i) => h("td", { class: columns[i][1] }, cell)),
        ),
      ),
    ),
  );
}

/**
 * The points won in games. A Swiss's standings add those for byes and walkovers.
 * @param {Standing} standing
 */
export function gamePoints({ wins, draws }) {
  return wins + draws / 2;
}

/**
 * The ratings that the intervals are drawn over. In a large field, an entry without a point (it did
 * not build, say) lies so far below that it would squeeze all others into a dot, so it is left off.
 * @param {Standing[]} standings
 */
function scale(standings) {
  const rated = standings.filter(({ games }) => games > 0);
  const scoring = rated.filter((standing) => gamePoints(standing) > 0);
  const spanned = scoring.length >= LARGE_FIELD ? scoring : rated;
  return {
    low: Math.min(-1, ...spanned.map(({ elo, eloMargin }) => elo - eloMargin)),
    high: Math.max(1, ...spanned.map(({ elo, eloMargin }) => elo + eloMargin)),
  };
}

/** @param {Tournament} tournament */
export function standingsTable(tournament) {
  const { standings, ranksByBuchholz } = tournament;

  const { low, high } = scale(standings);
  /** @param {number} elo */
  const at = (elo) => `${(100 * Math.min(1, Math.max(0, (elo - low) / (high - low)))).toFixed(1)}%`;
  // The tie-breaks take the room of the drawn intervals.
  const columns = [
    ["#", "rank"],
    ["Entry", "who"],
    ["Points", "number strong"],
    ...(ranksByBuchholz
      ? [
          ["Buch.", "number"],
          ["S–B", "number"],
        ]
      : []),
    ["Score", "number roomy"],
    ["W–D–L", "number roomy"],
    ["Elo", "number"],
    ...(ranksByBuchholz ? [] : [["95% interval", "range"]]),
  ];
  const rows = standings.map((standing) => {
    const { rank, name, games, wins, draws, losses, elo, eloMargin } = standing;
    const forfeits = sum(Object.values(standing.forfeits));
    const style = `--zero: ${at(0)}; --low: ${at(elo - eloMargin)}; --mid: ${at(elo)}; --high: ${at(elo + eloMargin)}`;
    const range = `${signed(elo - eloMargin)} to ${signed(elo + eloMargin)}`;
    const interval = h(
      "div",
      {
        class: `interval ${elo < low ? "below" : ""}`,
        style,
        role: "img",
        "aria-label": range,
        title: range,
      },
      h("i"),
      h("b"),
    );
    return [
      h("span", { class: medal(standing) }, rank || ""),
      h(
        "div",
        {},
        entryLink(name),
        forfeits > 0 && h("span", { class: "tag forfeit roomy" }, `${number(forfeits)} forfeited`),
      ),
      points(standing.points),
      ...(ranksByBuchholz ? [number(standing.buchholz), number(standing.sonnebornBerger, 2)] : []),
      percent(gamePoints(standing), games),
      [wins, draws, losses].map((value) => number(value)).join("–"),
      games > 0
        ? h("span", {}, signed(elo), h("small", { class: "roomy" }, `±${Math.round(eloMargin)}`))
        : "–",
      ...(ranksByBuchholz ? [] : [games > 0 && interval]),
    ];
  });
  const element = table("Standings", columns, rows);
  element.classList.toggle("with-tie-breaks", ranksByBuchholz);
  return element;
}

/**
 * Wins, draws and losses as one bar.
 * @param {number[]} results
 */
export function resultBar(results) {
  const parts = ["win", "draw", "loss"].map((kind, i) =>
    h("i", { class: kind, style: `flex: ${results[i]}` }),
  );
  return h("div", { class: "results", "aria-hidden": "true" }, parts);
}
