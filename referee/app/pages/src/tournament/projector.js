import { h, patch } from "../common/dom.js";
import { gameRow } from "../game/game-row.js";
import { isLeague, rating } from "../league/league-words.js";
import { entryLink, href } from "../common/links.js";
import { LiveBoards } from "./live.js";
import { endCard, stateWords } from "./run-state.js";
import { medal } from "./standings.js";
import { points, signed } from "../common/words.js";

const GAP = 16;
/** A board's height as a share of its width, and the lines of text around it, as live.css has them. */
const BOARD_HEIGHT = 0.35;
const TEXT_LINES = 4.3;
const SMALLEST_ROW = 27;
const NARROWEST_COLUMN = 300;
const NARROWEST_WITH_RATINGS = 420;

/**
 * The big screen: the games in progress beside the standings, and at the end the winner. It all
 * fits the window, unless that is a phone's.
 * @type {ViewFactory}
 */
export function projectorView({ rulebook, signal }) {
  const boards = new LiveBoards(Infinity, rulebook, signal);
  const news = h("div", { class: "stack news" });
  const stage = h("div", { class: "stage" }, boards.element, news);
  const leaders = h("ol", { class: "leaders", "aria-label": "Standings" });
  const more = h("a", { class: "note", href: href("") });
  const title = h("h2");
  const element = h(
    "div",
    { class: "projector" },
    stage,
    h("section", { class: "card" }, title, leaders, more),
  );
  /** @type {Tournament | undefined} */
  let known;
  let games = 0;

  function draw() {
    if (!known) return;
    const { running, standings } = known;
    const league = isLeague(known);
    element.classList.toggle("over", !running);
    boards.element.hidden = !running;
    news.hidden = running && games > 0;
    patch(news, ...(running ? waiting(known) : [endCard(known)]));
    title.textContent = known.state === "finished" ? "Final standings" : "Standings";
    fitBoards(boards.element, stage, games);
    const shown = fitLeaders(leaders, standings.length);
    patch(leaders, ...standings.slice(0, shown).map((standing) => leader(standing, league)));
    more.textContent = shown < standings.length ? `and ${standings.length - shown} more` : "All figures";
  }

  const resized = new ResizeObserver(draw);
  [stage, leaders].forEach((part) => resized.observe(part));
  signal.addEventListener("abort", () => resized.disconnect());
  return {
    title: "Live",
    element,
    onLive(live) {
      boards.update(live);
      if (games === live.length) return;
      games = live.length;
      draw();
    },
    onTournament(tournament) {
      known = tournament;
      draw();
    },
  };
}

/**
 * What stands in for the boards: before the first game, and for a run in another process.
 * @param {Tournament} tournament
 */
function waiting(tournament) {
  const { latest, rulings } = tournament;
  if (latest.length === 0) {
    return [h("p", { class: "empty-state" }, stateWords(tournament).explanation || "No game has ended yet.")];
  }
  const rows = latest.map((game) => gameRow(game, rulings));
  return [
    tournament.state === "idle" && h("p", { class: "card idle" }, stateWords(tournament).explanation),
    h("section", { class: "card" }, h("h2", {}, "Latest games"), h("ol", { class: "games" }, rows)),
  ];
}

/**
 * @param {Standing} standing
 * @param {boolean} league where the rating decides, and not the points
 */
function leader(standing, league) {
  const { rank, name, games, elo, points: won } = standing;
  return h(
    "li",
    {},
    h("span", { class: medal(standing) || "rank" }, rank || ""),
    entryLink(name),
    h("b", {}, league ? (games > 0 ? rating(elo) : "–") : points(won)),
    h("small", {}, league ? !rank && "rung" : games > 0 && signed(elo)),
  );
}

/**
 * Gives the boards the greatest width at which all of them fit.
 * @param {HTMLElement} grid
 * @param {HTMLElement} room
 * @param {number} count
 */
function fitBoards(grid, { clientWidth, clientHeight }, count) {
  for (let width = clientWidth; width > 0; width -= 4) {
    const font = Math.min(28, Math.max(12, width / 24));
    const height = Math.ceil(width * BOARD_HEIGHT + font * TEXT_LINES);
    const columns = Math.min(count, Math.floor((clientWidth + GAP) / (width + GAP)));
    if (count === 0 || Math.ceil(count / columns) * (height + GAP) - GAP <= clientHeight) {
      const sizes = { across: columns, width: `${width}px`, height: `${height}px`, font: `${font}px` };
      Object.entries(sizes).forEach(([name, size]) => grid.style.setProperty(`--${name}`, `${size}`));
      return;
    }
  }
}

/**
 * Lays the standings out in as few columns as will do, and returns how many entries fit.
 * @param {HTMLElement} list
 * @param {number} count
 */
function fitLeaders(list, count) {
  if (getComputedStyle(list).gridAutoFlow !== "column") return count;
  const mostRows = Math.max(1, Math.floor(list.clientHeight / SMALLEST_ROW));
  const mostColumns = Math.max(1, Math.floor(list.clientWidth / NARROWEST_COLUMN));
  const columns = Math.max(1, Math.min(mostColumns, Math.ceil(count / (mostRows * 0.6))));
  const rows = Math.max(1, Math.min(mostRows, Math.ceil(count / columns)));
  list.classList.toggle("crowded", list.clientWidth / columns < NARROWEST_WITH_RATINGS);
  list.style.setProperty("--rows", `${rows}`);
  list.style.setProperty("--row", `${Math.min(2.4 * SMALLEST_ROW, Math.floor(list.clientHeight / rows))}px`);
  return Math.min(count, rows * columns);
}
