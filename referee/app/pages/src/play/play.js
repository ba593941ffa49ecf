// The entry point of the page on which a person plays.
import { api } from "../common/api.js";
import { onKeys } from "../common/dom.js";
import { NEW_GAME } from "./game-state.js";
import { PlayController } from "./play-controller.js";
import { readGame, saveGame } from "./play-files.js";
import { readAddress, readSession, writeAddress, writeSession } from "./play-storage.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const [newGame, help] = document.querySelectorAll("dialog");
const form = /** @type {HTMLFormElement} */ (newGame.querySelector("form"));

/** @type {{ name: string }} */
const engine = await api("engine");
const controller = new PlayController(engine.name, remember);
const { state } = controller;

function remember() {
  const { rules, playOut } = state.game;
  writeAddress(state);
  writeSession(engine.name, state, controller.ply);
  byId("rules-in-use").textContent = `${rules} rules${playOut ? ", played out" : ""}`;
}

/** @param {ReturnType<typeof readSession>} session what the tab held before it was loaded again */
function openAddress(session) {
  const { game, side, level, names } = readAddress();
  if ([...byId("level").children].some((option) => option.getAttribute("value") === level)) {
    state.level = Number(level);
  }
  byId("level").value = `${state.level}`;
  if (session) Object.assign(state, session.kept, { setAside: session.setAside });
  const same = session?.kept.game.fen === game.fen && session.kept.game.moves === game.moves;
  return controller.attempt(async () => {
    try {
      const variation = same && state.variation;
      await controller.begin(game, { side, names, variation }, same ? session.ply : undefined);
    } catch (error) {
      await controller.begin(NEW_GAME, { side: 0 });
      throw error;
    }
  });
}

function askForNewGame() {
  byId("refusal").textContent = "";
  byId("start-fen").value = "";
  newGame.showModal();
}

async function startNewGame() {
  const fields = new FormData(form);
  const fen = `${fields.get("fen")}`.trim() || NEW_GAME.fen;
  try {
    const game = { rules: `${fields.get("rules")}`, playOut: fields.has("playOut"), fen, moves: "" };
    await controller.begin(game, { side: Number(fields.get("side")), analysis: [] });
    newGame.close();
  } catch (error) {
    byId("refusal").textContent = /** @type {Error} */ (error).message;
  }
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
byId("help").onclick = () => help.showModal();
byId("close-help").onclick = () => help.close();
byId("new").onclick = askForNewGame;
byId("cancel").onclick = () => newGame.close();
byId("save").onclick = () => controller.attempt(() => saveGame(state.game, controller.names));
byId("load").onclick = () => byId("file").click();
byId("file").onchange = () => controller.attempt(load);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  startNewGame();
});
addEventListener("hashchange", () => openAddress(null));
onKeys({ ...controller.keys, n: askForNewGame, "?": () => help.showModal() });

await openAddress(readSession(engine.name));
