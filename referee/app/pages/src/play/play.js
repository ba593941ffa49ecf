// The entry point of the page on which a person plays.
import { api } from "../common/api.js";
import { onKeys } from "../common/keys.js";
import { mount } from "../common/screen.js";
import { html } from "../common/view.js";
import { open, openAddress } from "./games.js";
import { followShown } from "./live-lines.js";
import { keys } from "./play-controls.js";
import { attempt, complain, followers, state, tellFollowers } from "./play-state.js";
import { recall } from "./play-storage.js";
import { playView } from "./play-view.js";

async function start() {
  const [{ name }, { sets }] = await Promise.all([api("engine"), api("rules")]);
  Object.assign(state, { engine: name, sets });
  document.title = `Play ${name}`;
  /** @type {string[]} */
  const problems = [];
  try {
    state.earlier = recall(name);
  } catch (error) {
    problems.push(/** @type {Error} */ (error).message);
  }
  await openAddress().catch((error) => {
    problems.push(error.message);
    return open({ game: { moves: "" }, side: 0, names: null });
  });
  mount(document.body, playView);
  if (problems.length > 0) complain(problems.join(" "));
  addEventListener("hashchange", () => attempt(openAddress));
  addEventListener("focus", followEngine);
  document.addEventListener("visibilitychange", tellFollowers);
  followers.add(followShown);
  onKeys(keys);
}

/** Whoever comes back from a terminal may have served another engine. A reload loses nothing. */
async function followEngine() {
  // If the server is gone, the next move says so.
  const served = await api("engine").catch(() => null);
  if (served && served.name !== state.engine && state.isKept) location.reload();
}

await start().catch((error) =>
  mount(document.body, () => html`<main><p class="empty-state" role="alert">${error.message}</p></main>`),
);
