// The entry point of the page on which a person plays.
import { api } from "../common/api.js";
import { patch } from "../common/dom.js";
import { onKeys } from "../common/keys.js";
import { showRules } from "../common/rules-text.js";
import { NewGameDialog } from "./new-game.js";
import { PlayController } from "./play-controller.js";
import { readGame, saveGame } from "./play-files.js";
import { readAddress, readSession, writeAddress, writeSession } from "./play-storage.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {[{ name: string }, { sets: Record<string, Rulebook>, rulebook: Rulebook }]} */
const [engine, { sets, rulebook: servedRules }] = await Promise.all([api("engine"), api("rules")]);
const controller = new PlayController(engine.name, servedRules, remember);
const { state } = controller;
const newGame = new NewGameDialog(sets, (game, side) => controller.begin(game, { side, analysis: [] }));

function remember() {
  writeAddress(state);
  writeSession(engine.name, state, controller.ply);
  byId("rules-in-use").textContent = state.game.rulebook.title;
  patch(byId("warning"), state.game.warning ? new Text(state.game.warning) : null);
}

/** @param {ReturnType<typeof readSession>} session what the tab held before it was loaded again */
function openAddress(session) {
  const { game, side, level, names } = readAddress();
  if ([...byId("level").children].some((option) => option.getAttribute("value") === level)) {
    state.level = Number(level);
  }
  byId("level").value = `${state.level}`;
  if (session) {
    // An earlier release stored no rulebook. The server gives the right one when a game is taken up.
    const kept = { ...session.kept, game: { ...state.game, ...session.kept.game } };
    Object.assign(state, kept, { setAside: session.setAside });
  }
  const same =
    session !== null && session.kept.game.fen === game.fen && session.kept.game.moves === game.moves;
  return controller.attempt(async () => {
    try {
      const variation = same && state.variation;
      await controller.begin(game, { side, names, variation }, same ? session.ply : undefined);
    } catch (error) {
      await controller.begin({ moves: "" }, { side: 0 });
      throw error;
    }
  });
}

function askForNewGame() {
  newGame.open(state.game.rulebook);
}

function showHelp() {
  const keys = /** @type {HTMLTemplateElement} */ (document.getElementById("keys"));
  showRules(state.game.rulebook, "How to play", keys.content.cloneNode(true));
}

async function load() {
  const file = byId("file").files?.[0];
  if (!file) return;
  byId("file").value = "";
  const { game, side, names } = await readGame(file, engine.name);
  await controller.begin(game, { side, names });
}

document.title = `Play ${engine.name}`;
byId("opponent").textContent = `Play ${engine.name}`;
document.querySelector("main")?.append(controller.element);

byId("level").onchange = () => {
  state.level = Number(byId("level").value);
  remember();
};
byId("skip").onclick = () => byId("analyse").focus();
byId("help").onclick = showHelp;
byId("new").onclick = askForNewGame;
byId("save").onclick = () => controller.attempt(() => saveGame(state.game, controller.names));
byId("load").onclick = () => byId("file").click();
byId("file").onchange = () => controller.attempt(load);
addEventListener("hashchange", () => openAddress(null));
onKeys({ ...controller.keys, n: askForNewGame, "?": showHelp });

await openAddress(readSession(engine.name));
