// What a student can learn from their own games.
import { endOfText, forfeitEvidence } from "./evidence.js";
import { gameRow } from "../game/game-row.js";
import { href } from "../common/links.js";
import { redraw } from "../common/screen.js";
import { html, nothing, repeat } from "../common/view.js";
import { count } from "../common/words.js";
/** @import { Content } from "../common/view.js" */

const UNFOLDED_LOSSES = 5;
const UNFOLDED_NOTES = 3;

/** @type {Map<string, any[]>} the notes of each card in which one is open, which new games would push out */
const beingRead = new Map();

/** @param {StudentPage} page */
export function lossesCard({ losses, alias }) {
  if (losses.length === 0) return nothing;
  return html`
    <section class="card" id="losses">
      <h2>Your latest losses</h2>
      <p class="note">Open a game to replay it. You play as <bdi>${alias}</bdi>.</p>
      ${withOlderFolded(losses, UNFOLDED_LOSSES, replays)}
      <p><a href="./${href("games", { entry: alias })}">See all your games</a></p>
    </section>`;
}

/** @param {StudentPage} page */
export function forfeitsCard({ forfeits, alias }) {
  if (forfeits.length === 0) return nothing;
  /** @param {ForfeitNote} note */
  const body = (note) => [forfeitEvidence(note), gameLink(note, "See where the game ended")];
  return html`
    <section class="card" id="forfeits">
      <h2>Your latest forfeits</h2>
      <p class="note">Your engine lost these games by breaking a rule, such as crashing or running out of time.</p>
      ${notes("forfeits", forfeits, alias, body)}
    </section>`;
}

/** @param {StudentPage} page */
export function stderrCard({ stderr, alias }) {
  if (stderr.length === 0) return nothing;
  return html`
    <section class="card" id="stderr">
      <h2>Your engine's stderr</h2>
      <p class="note">This is the end of what your engine wrote to its error stream. Other students cannot
        see it.</p>
      ${notes("stderr", stderr, alias, (note) => [endOfText(note.text), gameLink(note, "Replay this game")])}
    </section>`;
}

/** @param {GameRow[]} games */
export function replays(games) {
  return html`<ol class="games">${repeat(
    games,
    ({ id }) => id,
    (game) => gameRow(game, [], "./"),
  )}</ol>`;
}

/**
 * @param {GameRow} game
 * @param {string} alias
 */
export function ownSide({ south }, alias) {
  return south === alias ? "south" : "north";
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} unfolded
 * @param {(some: Item[]) => Content} list
 */
function withOlderFolded(items, unfolded, list) {
  const older = items.slice(unfolded);
  return html`
    ${list(items.slice(0, unfolded))}
    ${
      older.length === 0
        ? nothing
        : html`
      <details data-key="older"><summary>${count(older.length, "older game")}</summary>${list(older)}</details>`
    }`;
}

/**
 * @template {GameNote} Note
 * @param {string} card its id
 * @param {Note[]} latest
 * @param {string} alias
 * @param {(note: Note) => Content} body
 */
function notes(card, latest, alias, body) {
  /** @type {Note[]} */
  const shown = beingRead.get(card) ?? latest;
  const onToggle = () => {
    if (document.querySelector(`#${card} [data-note][open]`)) beingRead.set(card, shown);
    else beingRead.delete(card);
    redraw();
  };
  /** @param {Note} note */
  const fold = (note) => html`
    <details data-note @toggle=${onToggle}>
      <summary>${summary(note, alias)}</summary>
      <div class="stack tight">${body(note)}</div>
    </details>`;
  return html`
    ${withOlderFolded(shown, UNFOLDED_NOTES, (some) => html`${repeat(some, ({ game }) => game.id, fold)}`)}
    ${
      shown[0].game.id === latest[0].game.id
        ? nothing
        : html`
      <p class="note">There are newer games. They appear when you close the one that you are reading.</p>`
    }`;
}

/**
 * @param {GameNote} note
 * @param {string} alias
 */
function summary({ game, version }, alias) {
  const side = ownSide(game, alias);
  const fault = game.faults.find((each) => each.side === side);
  return html`
    Version ${version} against <bdi>${side === "south" ? game.north : game.south}</bdi>
    <span class="note">round ${game.round}, as ${side === "south" ? "South" : "North"}</span>
    ${fault && html`<span class="tag forfeit">${fault.termination}</span>`}`;
}

/**
 * @param {GameNote} note
 * @param {string} linkText
 */
function gameLink({ game: { id }, ply }, linkText) {
  return html`<p><a href="./${href("game", { id, ply })}">${linkText}</a></p>`;
}
