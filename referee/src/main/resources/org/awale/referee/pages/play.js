// The entry point of the page on which a person plays.
import { api } from "./api.js";
import { h, onKeys } from "./dom.js";
import { PlayController } from "./play-controller.js";
import { BOTH, requestFields, NEW_GAME } from "./game-state.js";

const LARGEST_OGN_KIB = 100;

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));

/** @type {{ name: string }} */
const engine = await api("engine");
const controller = new PlayController(engine.name, saveToUrl);
const { state } = controller;

/** Keeps the game in the address, so that it survives a reload and can be bookmarked. */
function saveToUrl() {
  const { rules, playOut } = state.game;
  const saved = Object.entries({ ...requestFields(state.game), side: state.side, level: state.level })
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => [key, `${value}`]);
  history.replaceState(null, "", `#${new URLSearchParams(saved)}`);
  byId("rules-in-use").textContent = `${rules} rules${playOut ? ", played out" : ""}`;
}

function loadFromUrl() {
  const saved = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  byId("level").value = saved.level ?? `${state.level}`;
  state.level = Number(byId("level").value) || state.level;
  const side = [1, BOTH].includes(Number(saved.side)) ? Number(saved.side) : 0;
  // Where the address does not say, the server tells from the moves.
  const playOut = saved.playOut === undefined ? undefined : saved.playOut === "true";
  return controller.attempt(async () => {
    try {
      await controller.begin({ ...NEW_GAME, ...saved, playOut }, side, null);
    } catch (error) {
      await controller.begin(NEW_GAME, 0, null);
      throw error;
    }
  });
}

async function startNewGame() {
  const fields = new FormData(form);
  const fen = `${fields.get("fen")}`.trim() || NEW_GAME.fen;
  try {
    const game = { rules: `${fields.get("rules")}`, playOut: fields.has("playOut"), fen, moves: "" };
    await controller.begin(game, Number(fields.get("side")), null);
    dialog.close();
  } catch (error) {
    byId("refusal").textContent = /** @type {Error} */ (error).message;
  }
}

async function save() {
  const [south, north] = controller.names.map((name) => (name === "You" ? "Player" : name));
  const { ogn } = await api("ogn/write", { ...requestFields(state.game), south, north });
  const url = URL.createObjectURL(new Blob([ogn], { type: "application/octet-stream" }));
  h("a", { href: url, download: "game.ogn" }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

async function load() {
  const file = byId("file").files?.[0];
  if (!file) return;
  byId("file").value = "";
  if (file.size > LARGEST_OGN_KIB * 1024) {
    throw new Error(
      `${file.name} is larger than ${LARGEST_OGN_KIB} KiB. Load a file of one game, as “awale show DIR GAME --ogn” prints it.`,
    );
  }
  const game = await api("ogn/read", { ogn: await textOf(file) });
  await controller.begin(game, BOTH, [game.south, game.north]);
}

/** @param {File} file */
async function textOf(file) {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}

document.title = `Play ${engine.name}`;
byId("opponent").textContent = `Play ${engine.name}`;
document.querySelector("main")?.append(controller.element);

byId("level").onchange = () => {
  state.level = Number(byId("level").value);
  saveToUrl();
};
byId("new").onclick = () => {
  byId("refusal").textContent = "";
  dialog.showModal();
};
byId("cancel").onclick = () => dialog.close();
byId("save").onclick = () => controller.attempt(save);
byId("load").onclick = () => byId("file").click();
byId("file").onchange = () => controller.attempt(load);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  startNewGame();
});
addEventListener("hashchange", loadFromUrl);

const pitKeys = [..."abcdef123456"].map((key, i) => [key, () => controller.pickColumn(i % 6)]);
onKeys({
  ...controller.keys,
  ...Object.fromEntries(pitKeys),
  u: () => controller.undo(),
  h: () => controller.hint(),
});

await loadFromUrl();
