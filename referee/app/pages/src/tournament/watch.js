// The entry point of a served tournament.
import { api } from "../common/api.js";
import { follow } from "../common/events.js";
import { href } from "../common/links.js";
import { sleep } from "../common/sleep.js";
import { html, render } from "../common/view.js";
import { Site } from "./site.js";

const RETRY_MS = 3000;

/** @type {GameSource} */
const server = {
  games: (filter, page) => api(href("games", { ...filter, page }).slice("#/".length)),
  game: (id) => api(`games/${encodeURIComponent(id)}`),
  has: () => true,
  ognUrl: (id) => `api/games/${encodeURIComponent(id)}.ogn`,
  omission: "",
};

/** @returns {Promise<Tournament>} */
async function firstAnswer() {
  for (;;) {
    try {
      return await api("tournament");
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      render(html`<p class="empty-state" role="alert">${message}</p>`, document.body);
      await sleep(RETRY_MS);
    }
  }
}

const site = new Site(server, await firstAnswer());
follow((news) => site.receive(news));
