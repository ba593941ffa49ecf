// The play page, drawn from its state.
import { seat } from "../board/seat.js";
import { formatFen, SIDES } from "../board/sowing.js";
import { nameLabel, tellApart } from "../common/names.js";
import { html, live, nothing } from "../common/view.js";
import { numbered } from "../game/move-tree.js";
import { Scoresheet, stepButtons } from "../game/scoresheet.js";
import { enginesView } from "./engines-view.js";
import { LEVELS, loadGame, saveGame } from "./games.js";
import { askForNewGame, newGameDialog } from "./new-game.js";
import { decisionCard, earlierCard, failureCard, verdictCard } from "./play-cards.js";
import { control, sheet, showHelp } from "./play-controls.js";
import { attempt, changed, state } from "./play-state.js";
import { commentary } from "./play-words.js";
import { plays } from "./players.js";
import { board } from "./turns.js";
import { worstMoves } from "./worst-moves.js";

const NOT_KEPT =
  "This browser's storage is full or forbidden, so a reload would lose the variations and the earlier games. Save what you want to keep.";

const scoresheet = new Scoresheet();

export function playView() {
  const { game } = state;
  tellApart(game.namesAt(game.shown));
  return html`
    <button type="button" class="button skip" id="skip"
      @click=${() => document.getElementById("analyse")?.focus()}>Skip to the controls</button>
    ${masthead()}
    <main>
      <div class="game play">
        ${table()}
        <div class="aside">${failureCard()}${verdictCard()}${decisionCard()}${worstMoves()}${movesCard()}</div>
        <div class="pair below">${enginesView()}${earlierCard()}</div>
      </div>
    </main>
    ${newGameDialog()}`;
}

function masthead() {
  const { game, engine, isKept } = state;
  const warnings = [game.warning, !isKept && NOT_KEPT].filter(Boolean);
  return html`
    <header class="masthead">
      <div class="heading">
        <div>
          <h1 id="opponent">Play ${engine}</h1>
          <p class="note" id="rules-in-use">${game.rulebook.title}</p>
        </div>
        <div class="toolbar">
          <label class="level">Level<select id="level" @change=${chooseLevel}
            @keydown=${typeLevel}>${LEVELS.map(
              (level) => html`<option .selected=${live(level === state.level)}>${level}</option>`,
            )}</select></label>
          <button type="button" class="button" id="help" @click=${showHelp}>Rules</button>
          <button type="button" class="button" id="load"
            @click=${() => document.getElementById("file")?.click()}>Load</button>
          <button type="button" class="button" id="save" @click=${saveGame}>Save</button>
          <button type="button" class="button primary" id="new" @click=${askForNewGame}>New game</button>
          <input type="file" id="file" accept=".ogn,.txt" hidden @change=${chooseFile} />
        </div>
      </div>
      <p class="problem" id="warning" role="status">${warnings.join(" ") || nothing}</p>
    </header>`;
}

/** @param {Event} event */
function chooseLevel({ target }) {
  state.level = Number(/** @type {HTMLSelectElement} */ (target).value);
  changed();
}

/**
 * The list's own search would take 1 for the start of 10.
 * @param {KeyboardEvent} event
 */
function typeLevel(event) {
  if (!/^[0-9]$/.test(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  state.level = Number(event.key) || 10;
  changed();
}

/** @param {Event} event */
function chooseFile({ target }) {
  const input = /** @type {HTMLInputElement} */ (target);
  const file = input.files?.[0];
  input.value = "";
  if (file) attempt(() => loadGame(file));
}

function table() {
  const { game, engine } = state;
  const { shown, variation } = game;
  const near = Math.max(0, game.side);
  const hint = state.hint?.node === shown ? state.hint : null;
  const hinted = hint && (hint.move ? `${engine} would play ${hint.move}.` : "Looking for a hint…");
  const problem = (state.problem?.node ?? shown) === shown ? state.problem?.text : undefined;
  return html`
    <section class="table ${variation ? "in-variation" : ""}" aria-label="Game">
      <div class="table">
        ${playersSeat(1 - near)}${board.draw(game, hint?.move ?? "")}${playersSeat(near)}
      </div>
      <div class="table">
        <div class="controls">
          ${["analyse", "resume", "main-game", "undo", "hint"].map(control)}
          <span>${stepButtons(sheet())}</span>
        </div>
        <p class="story" role="status">${
          variation ? html`<b class="variation-tag">Variation ${numbered(variation)}</b> ` : nothing
        }${hinted ?? commentary(game)}</p>
        <p class="problem" id="problem" role="alert">${problem ?? nothing}</p>
      </div>
    </section>`;
}

/** @param {number} side */
function playersSeat(side) {
  const { game } = state;
  const name = game.namesAt(game.shown)[side];
  const outcome = game.outcomeAt(game.shown);
  const toMove = !outcome && side === game.shown.position.mover;
  const result =
    outcome?.winner === "draw" ? "Draw" : outcome?.winner === SIDES[side].toLowerCase() ? "Won" : "Lost";
  return seat(side, {
    name: nameLabel(name),
    isNamedAsSide: name === SIDES[side],
    toMove,
    detail: outcome ? result : toMove ? turn(side) : "",
  });
}

/** @param {number} side the one to move */
function turn(side) {
  const { game } = state;
  const { shown, tree } = game;
  const { asked, failed } = game.notesOn(shown);
  const persons = game.sideAt(shown);
  if (asked) return "Thinking…";
  if (failed && !plays(persons, side)) return "Failed";
  if (tree.next(shown) && game.seat === null) return "";
  return (persons ?? side) === side ? "Your move" : "To move";
}

function movesCard() {
  const { shown, tree } = state.game;
  const hasVariations = tree.lineFrom(tree.root).some((node) => tree.variationsAt(node).length > 0);
  return html`
    <section class="card" id="moves-card" aria-busy=${state.actionsUnderWay > 0}>
      <h2>Moves</h2>
      ${scoresheet.draw(sheet())}
      ${
        hasVariations
          ? html`<div class="toolbar" role="group" aria-label="The variation that is shown">
              ${state.game.isRecord ? nothing : control("promote")} ${control("delete")}
            </div>`
          : nothing
      }
      <code class="fen">${formatFen(shown.position)}</code>
    </section>`;
}
