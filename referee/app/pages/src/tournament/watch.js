// The entry point of a served tournament.
import { api } from "../common/api.js";
import { h } from "../common/dom.js";
import { sleep } from "../common/sleep.js";
import { follow } from "../common/events.js";
import { href } from "../common/links.js";
import { Site } from "./site.js";

const RETRY_MS = 3000;

/** @type {GameSource} */
const server = {
  games: (filter) => api(href("games", filter).slice("#/".length)),
  game: (id) => api(`games/${encodeURIComponent(id)}`),
  has: () => true,
  ognUrl: (id) => `api/games/${encodeURIComponent(id)}.ogn`,
  omission: "",
};

/** @returns {Promise<Tournament>} */
async function firstAnswer() {
  const problem = h("p", { class: "empty-state", role: "alert" });
  for (;;) {
    try {
      const tournament = await api("tournament");
      problem.remove();
      return tournament;
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      document.body.append(problem);
      await sleep(RETRY_MS);
    }
  }
}

follow(new Site(server, await firstAnswer()));
