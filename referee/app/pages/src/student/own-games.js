// What a student can learn from their own games. Each function returns the content of a card.
import { h } from "../common/dom.js";
import { endOfText, forfeitEvidence } from "./evidence.js";
import { gameRow } from "../game/game-row.js";
import { href } from "../common/links.js";
import { count } from "../common/words.js";

const UNFOLDED_LOSSES = 5;
const UNFOLDED_NOTES = 3;

/** @param {StudentPage} page */
export function losses({ losses: games, alias }) {
  if (games.length === 0) return [];
  const folded = games.slice(UNFOLDED_LOSSES);
  return [
    h("h2", {}, "Your latest losses"),
    h("p", { class: "note" }, "Open a game to replay it. You play as ", h("bdi", {}, alias), "."),
    replays(games.slice(0, UNFOLDED_LOSSES)),
    folded.length > 0 &&
      h(
        "details",
        { "data-key": "older" },
        h("summary", {}, count(folded.length, "older game")),
        replays(folded),
      ),
    h("p", {}, h("a", { href: `./${href("games", { entry: alias })}` }, "See all your games")),
  ];
}

/** @param {StudentPage} page */
export function forfeits(page) {
  const about = "Your engine lost these games by breaking a rule, such as crashing or running out of time.";
  return notes("Your latest forfeits", about, page.forfeits, page.alias, (note) => [
    ...forfeitEvidence(note),
    gameLink(note, "See where the game ended"),
  ]);
}

/** @param {StudentPage} page */
export function stderr(page) {
  const about =
    "This is the end of what your engine wrote to its error stream. Other students cannot see it.";
  return notes("Your engine's stderr", about, page.stderr, page.alias, (note) => [
    endOfText(note.text),
    gameLink(note, "Replay this game"),
  ]);
}

/** @param {GameRow[]} games */
function replays(games) {
  const rows = games.map((game) => {
    const row = gameRow(game, []);
    const link = /** @type {HTMLAnchorElement} */ (row.firstElementChild);
    link.setAttribute("href", `./${link.getAttribute("href")}`);
    link.dataset.key = game.id;
    return row;
  });
  return h("ol", { class: "games" }, rows);
}

/**
 * @template {GameNote} Note
 * @param {string} title
 * @param {string} about
 * @param {Note[]} list
 * @param {string} alias
 * @param {(note: Note) => (HTMLElement | false)[]} body
 */
function notes(title, about, list, alias, body) {
  if (list.length === 0) return [];
  const folds = list.map((note) => {
    const { id, round, south, north, faults } = note.game;
    const side = south === alias ? "south" : "north";
    const fault = faults.find((each) => each.side === side);
    return h(
      "details",
      { "data-key": id, "data-note": "" },
      h(
        "summary",
        { "data-key": `summary ${id}` },
        `Version ${note.version} against `,
        h("bdi", {}, side === "south" ? north : south),
        " ",
        h("span", { class: "note" }, `round ${round}, as ${side === "south" ? "South" : "North"}`),
        " ",
        fault && h("span", { class: "tag forfeit" }, fault.termination),
      ),
      h("div", { class: "stack tight" }, body(note)),
    );
  });
  const older = folds.slice(UNFOLDED_NOTES);
  return [
    h("h2", {}, title),
    h("p", { class: "note" }, about),
    ...folds.slice(0, UNFOLDED_NOTES),
    older.length > 0 &&
      h("details", { "data-key": "older" }, h("summary", {}, count(older.length, "older game")), older),
  ];
}

/**
 * @param {GameNote} note
 * @param {string} linkText
 */
function gameLink({ game: { id }, ply }, linkText) {
  return h("p", {}, h("a", { href: `./${href("game", { id, ply })}` }, linkText));
}
