// A league's standings. Versions play different numbers of games, so points say nothing there.
import { card, figures, h } from "../common/dom.js";
import { rating } from "./league-words.js";
import { entryLink, href } from "../common/links.js";
import { sum } from "../board/sowing.js";
import { table } from "../tournament/standings.js";
import { number, signed } from "../common/words.js";

export const PLAYING_VERSION_NOTE = "The figures are those of the version that plays now.";
const RUNG_NOTE = "The rungs are the teacher's engines. They are milestones, so they take no place.";

const COLUMNS = [
  ["#", "rank"],
  ["Entry", "who"],
  ["Rating", "number strong"],
  ["Version", "number roomy"],
  ["W–D–L", "number roomy"],
  ["95% interval", "range roomy"],
];

/** @param {Tournament} tournament */
export function leagueStandings({ standings, withdrawn }) {
  const rated = standings.filter(({ games }) => games > 0);
  const low = Math.min(-1, ...rated.map(({ elo, eloMargin }) => elo - eloMargin));
  const high = Math.max(1, ...rated.map(({ elo, eloMargin }) => elo + eloMargin));
  /** @param {number} elo */
  const at = (elo) => `${((100 * (elo - low)) / (high - low)).toFixed(1)}%`;
  const element = table(
    "Standings",
    COLUMNS,
    standings.map((standing) => cells(standing, at)),
  );
  element.classList.add("league");
  standings.forEach(({ rank }, i) => rank || element.tBodies[0].rows[i].classList.add("rung"));
  const names = withdrawn.flatMap((name, i) => [i > 0 && ", ", h("bdi", {}, name)]);
  return card(
    "Standings",
    element,
    standings.every(({ rank }) => !rank) && h("p", {}, "No student's engine is playing yet."),
    h("p", { class: "note" }, `${PLAYING_VERSION_NOTE} ${RUNG_NOTE}`),
    names.length > 0 && h("p", { class: "withdrawn" }, h("b", {}, "Withdrawn: "), names, "."),
  );
}

/**
 * @param {Standing} standing
 * @param {(elo: number) => string} at
 */
function cells({ rank, name, version, games, wins, draws, losses, elo, eloMargin, forfeits }, at) {
  const forfeited = sum(Object.values(forfeits));
  const range =
    eloMargin > 0 ? `${rating(elo - eloMargin)} to ${rating(elo + eloMargin)}` : `Fixed at ${rating(elo)}`;
  const style = `--low: ${at(elo - eloMargin)}; --mid: ${at(elo)}; --high: ${at(elo + eloMargin)}`;
  return [
    h(
      "span",
      { class: games > 0 && rank > 0 && rank <= 3 && `medal place-${rank}` },
      (games > 0 && rank) || "",
    ),
    h(
      "div",
      {},
      entryLink(name),
      !rank && h("span", { class: "tag" }, "rung"),
      forfeited > 0 && h("span", { class: "tag forfeit roomy" }, `${number(forfeited)} forfeited`),
    ),
    h(
      "span",
      {},
      games > 0 ? rating(elo) : "–",
      h("small", {}, games > 0 && eloMargin > 0 && `±${Math.round(eloMargin)}`),
    ),
    rank ? version : "",
    [wins, draws, losses].map((value) => number(value)).join("–"),
    games > 0 &&
      h("div", { class: "interval", style, role: "img", "aria-label": range, title: range }, h("i"), h("b")),
  ];
}

/** @param {Tournament} tournament */
export function leagueTotals({ played, forfeitedGames, firstMove }) {
  const forfeits = h("a", { href: href("games", { forfeits: true }) }, number(forfeitedGames));
  return figures([
    ["Games", number(played)],
    ["Forfeited games", forfeitedGames > 0 ? forfeits : 0],
    played > 0 && ["South's edge, in Elo", `${signed(firstMove.elo)} ±${Math.round(firstMove.eloMargin)}`],
  ]);
}
