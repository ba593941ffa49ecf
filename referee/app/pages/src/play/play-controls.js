// The play page's buttons and keys.
import { stepKeys } from "../game/scoresheet.js";
import { showRules } from "../common/rules-text.js";
import { LETTERS, ROW } from "../board/sowing.js";
import { html } from "../common/view.js";
import { askToDelete } from "./delete-variation.js";
import { canThinkLonger, thinkLonger, toggleLines } from "./live-lines.js";
import { askForNewGame } from "./new-game.js";
import { state } from "./play-state.js";
import { criticism, SEVERITIES } from "./play-words.js";
import { analyse, askForHint, stopAnalysing, unanalysed } from "./searches.js";
import {
  canPlayFromHere,
  pick,
  playFromHere,
  promoteVariation,
  show,
  showNextVariation,
  undo,
} from "./turns.js";
/** @import { OpenGame } from "./open-game.js" */

/**
 * @typedef {object} Control a button that keeps its place and the focus when it has nothing to do
 * @property {string} key the one that also presses it
 * @property {(game: OpenGame) => string} label
 * @property {(game: OpenGame) => unknown} isEnabled
 * @property {(game: OpenGame) => unknown} action
 */

/** @type {Record<string, Control>} by their ids */
const CONTROLS = {
  analyse: {
    key: "R",
    label: () => (state.analysing ? "Stop" : "Analyse"),
    isEnabled: (game) => state.analysing || unanalysed(game, game.last).length > 0,
    action: () => (state.analysing ? stopAnalysing() : analyse()),
  },
  resume: {
    key: "P",
    label: (game) => (game.canTryAgain ? "Try again" : "Play from here"),
    isEnabled: canPlayFromHere,
    action: playFromHere,
  },
  "main-game": {
    key: "G",
    label: () => "Back to game",
    isEnabled: ({ shown, tree, seat, person }) => shown !== tree.end || (seat !== null && seat !== person),
    action: ({ tree }) => show(tree.end),
  },
  undo: {
    key: "U",
    label: () => "Undo",
    isEnabled: (game) => game.undoTarget || state.isSendingMove,
    action: undo,
  },
  hint: {
    key: "H",
    label: () => "Hint",
    isEnabled: (game) => !game.isOverAt(game.shown) && !game.notesOn(game.shown).asked,
    action: askForHint,
  },
  lines: {
    key: "L",
    label: () => (state.showsLines ? "Hide lines" : "Best lines"),
    isEnabled: () => true,
    action: toggleLines,
  },
  longer: { key: "T", label: () => "Think longer", isEnabled: canThinkLonger, action: thinkLonger },
  promote: {
    key: "M",
    label: () => "Make it the game",
    isEnabled: (game) => game.variation && !game.isRecord,
    action: promoteVariation,
  },
  delete: { key: "X", label: () => "Delete…", isEnabled: (game) => game.variation, action: askToDelete },
};

/** @param {Control} control */
function press({ isEnabled, action }) {
  if (isEnabled(state.game)) action(state.game);
}

/** @param {string} id */
export function control(id) {
  const { key, label, isEnabled } = CONTROLS[id];
  // After its first click a button may mean the opposite, so only Undo takes a second.
  const onClick = (/** @type {MouseEvent} */ { detail }) =>
    (detail < 2 || id === "undo") && press(CONTROLS[id]);
  return html`<button type="button" class="button" id=${id} title="Key: ${key}" aria-keyshortcuts=${key}
    aria-disabled=${!isEnabled(state.game)} @click=${onClick}>${label(state.game)}</button>`;
}

/** @returns {import("../game/scoresheet.js").Sheet} */
export function sheet() {
  const { game } = state;
  return {
    tree: game.tree,
    shown: game.shown,
    onSeek: show,
    noteOf(node) {
      const move = game.notesOn(node).badMove;
      return move
        ? { kind: move.severity, sign: SEVERITIES[move.severity].sign, title: criticism(move) }
        : null;
    },
  };
}

export function showHelp() {
  showRules(
    state.game.rulebook,
    "How to play",
    html`
      <h3>Variations</h3>
      <p>A new move in an earlier position begins a variation, and moves that you undo stay as one.</p>
      <h3>Keys</h3>
      <p><kbd>A</kbd> to <kbd>F</kbd> or <kbd>1</kbd> to <kbd>6</kbd> sow, and the arrows step through the
        game. <kbd>U</kbd> undoes, <kbd>H</kbd> asks for a hint, and <kbd>R</kbd> runs the analysis.
        <kbd>L</kbd> shows or hides the engine's best lines, and <kbd>T</kbd> has it think longer about them.
        <kbd>P</kbd> plays from here or tries a bad move again, and <kbd>G</kbd> goes back to the game.
        <kbd>V</kbd> shows the next variation, <kbd>M</kbd> makes it the game, and <kbd>X</kbd> deletes it.
        <kbd>N</kbd> starts a new game, and <kbd>?</kbd> opens these rules.</p>`,
  );
}

/** @type {Record<string, () => unknown>} */
export const keys = {
  ...stepKeys(sheet),
  ...Object.fromEntries([
    ...[..."abcdef123456"].map((key, i) => [
      key,
      () => pick(LETTERS[ROW * state.game.shown.position.mover + (i % ROW)]),
    ]),
    ...Object.values(CONTROLS).map((each) => [each.key.toLowerCase(), () => press(each)]),
  ]),
  v: showNextVariation,
  n: askForNewGame,
  "?": showHelp,
};
