// The dialog that asks for a side, the rules and a start. The house rules are folded away until they differ.
import { redraw } from "../common/screen.js";
import { PITS } from "../board/sowing.js";
import { html, live } from "../common/view.js";
import { count } from "../common/words.js";
import { cancelOpening, open } from "./games.js";
import { state } from "./play-state.js";
import { BOTH } from "./players.js";

/** @type {Record<string, string>} by the names of the fields */
let answers = {};
let refusal = "";

const dialog = () => /** @type {HTMLDialogElement} */ (document.getElementById("new-game"));

/** Offers the side and the rules of the game on the board. */
export function askForNewGame() {
  const { rulebook, side } = state.game;
  answers = { ...rulebook.values, rules: rulebook.set, side: `${side}`, fen: "" };
  refusal = "";
  redraw();
  /** @type {HTMLDetailsElement} */ (dialog().querySelector("details")).open = changes().length > 0;
  dialog().showModal();
}

/** Returns the house rules that differ from the chosen set's, each as KEY=VALUE. */
function changes() {
  return Object.entries(state.sets[answers.rules]?.values ?? {}).flatMap(([key, usual]) =>
    answers[key] === usual ? [] : [`${key}=${answers[key]}`],
  );
}

/** @param {Event} event */
function answer({ target }) {
  const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "rules" && value !== answers.rules) Object.assign(answers, state.sets[value].values);
  answers[name] = type === "checkbox" ? `${checked}` : value;
  refusal = "";
  redraw();
}

function cancel() {
  cancelOpening();
  dialog().close();
}

/** @param {SubmitEvent} event */
async function start(event) {
  event.preventDefault();
  const rules = [answers.rules, ...changes()].join(",");
  const game = { rules, fen: answers.fen.trim() || undefined, moves: "" };
  try {
    if (await open({ game, side: Number(answers.side), names: null })) dialog().close();
  } catch (error) {
    refusal = /** @type {Error} */ (error).message;
    redraw();
  }
}

/**
 * @param {string} name
 * @param {string} label
 * @param {(string | number)[][]} options each one's value and words
 */
function choice(name, label, options) {
  return html`<label>${label}<select name=${name}>${options.map(
    ([value, words = value]) =>
      html`<option value=${value} .selected=${live(`${value}` === answers[name])}>${words}</option>`,
  )}</select></label>`;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {number} min
 * @param {number} max
 */
function amount(name, label, min, max) {
  return html`<label>${label}<input type="number" name=${name} min=${min} max=${max}
    .value=${live(answers[name] ?? "")} /></label>`;
}

/**
 * @param {string} name
 * @param {string} label
 */
function tick(name, label) {
  return html`<label class="check"><input type="checkbox" name=${name}
    .checked=${live(answers[name] === "true")} />${label}</label>`;
}

export function newGameDialog() {
  const { length } = changes();
  return html`
    <dialog class="card" id="new-game" aria-labelledby="new-title" @cancel=${cancel}>
      <form class="stack" novalidate @input=${answer} @change=${answer} @submit=${start}>
        <h2 id="new-title">New game</h2>
        ${choice("side", "You play", [
          [0, "South, who moves first"],
          [1, "North"],
          [BOTH, "Both sides"],
        ])}
        ${choice("rules", "Rules", [
          ["awale", "Awale: ends with 3 seeds left"],
          ["abapa", "Abapa: plays on with few seeds"],
          ["awari", "Awari: forbids a grand slam"],
          ["codingame", "CodinGame: 200 moves at most"],
        ])}
        <details>
          <summary>House rules <span id="changed">${length ? `(${count(length, "change")})` : ""}</span></summary>
          <div class="house-rules">
            ${choice("seedsPerPit", "Seeds in each pit", [[3], [4], [5], [6]])}
            ${choice("grandSlam", "Taking a whole row (a grand slam)", [
              ["no-capture", "Takes nothing"],
              ["captures", "Captures"],
              ["forbidden", "Only if forced"],
            ])}
            ${amount("fewSeeds", "End at this many seeds on the board", 0, 12)}
            ${amount("maxPlies", "End after this many moves", 1, 10000)}
            ${choice("leftovers", "Leftover seeds go to", [
              ["own-row", "Their own side"],
              ["uncounted", "Nobody"],
            ])}
            ${tick("repetition", "End when a position repeats")}
            ${tick("playOut", "Play on past a majority")}
          </div>
        </details>
        <label>Start from a position (FEN)
          <input name="fen" spellcheck="false" autocomplete="off" .value=${live(answers.fen ?? "")}
            placeholder="${`${answers.seedsPerPit}-`.repeat(PITS)}0-0-S" />
        </label>
        <p class="problem" id="refusal" role="alert">${refusal || null}</p>
        <div class="toolbar">
          <button type="button" class="button" id="cancel" @click=${cancel}>Cancel</button>
          <button class="button primary" id="start">Start</button>
        </div>
      </form>
    </dialog>`;
}
