// The entry point of a served tournament.
import { api } from "./api.js";
import { href } from "./links.js";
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

const site = new Site(server, await api("tournament"));
/** @type {EventSource | undefined} */
let events;

// A browser allows six connections to a server, so a hidden tab gives its own back.
function follow() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("api/events");
  events.addEventListener("open", () => (site.connected = true));
  events.addEventListener("tournament", ({ data }) => (site.tournament = JSON.parse(data)));
  events.addEventListener("live", ({ data }) => (site.live = JSON.parse(data).games));
  events.addEventListener("error", () => {
    site.connected = false;
    events?.close();
    setTimeout(follow, RETRY_MS);
  });
}

document.addEventListener("visibilitychange", follow);
follow();
