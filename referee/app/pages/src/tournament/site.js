import { bracketView } from "./bracket.js";
import { crosstableView } from "./crosstable.js";
import { h } from "../common/dom.js";
import { entryView } from "./entry.js";
import { gameView } from "../game/game.js";
import { gamesView } from "./games.js";
import { Masthead } from "./masthead.js";
import { setField } from "../common/names.js";
import { overview } from "./overview.js";
import { pairingsView } from "./pairings.js";
import { projectorView } from "./projector.js";
import { ratingsView } from "../league/ratings.js";

/** @type {Map<string, ViewFactory>} */
const VIEWS = new Map([
  ["", overview],
  ["live", projectorView],
  ["pairings", pairingsView],
  ["bracket", bracketView],
  ["ratings", ratingsView],
  ["crosstable", crosstableView],
  ["games", gamesView],
  ["entry", entryView],
  ["game", gameView],
]);

/** A tournament's pages: the masthead, and the view that the address names. */
export class Site {
  #masthead = new Masthead();
  #main = h("main", { tabindex: -1 });
  #leaving = new AbortController();
  #source;
  #tournament;
  /** @type {LiveGame[]} */
  #live = [];
  /** @type {View | undefined} */
  #view;
  #route = "";
  #connected = true;

  /**
   * @param {GameSource} source
   * @param {Tournament} tournament
   */
  constructor(source, tournament) {
    this.#source = source;
    this.#tournament = tournament;
    document.body.append(this.#masthead.element, this.#main);
    // The browser would restore the place before the view is there. Back finds it here; a link starts at the top.
    /** @type {Map<string, number>} */
    const places = new Map();
    history.scrollRestoration = "manual";
    addEventListener("click", ({ target }) => {
      if (target instanceof Element) places.delete(target.closest("a")?.href ?? "");
    });
    addEventListener("hashchange", async ({ oldURL, newURL }) => {
      places.set(oldURL, scrollY);
      await this.#open();
      this.#main.focus({ preventScroll: true });
      scrollTo(0, places.get(newURL) ?? 0);
    });
    this.#open();
  }

  /** @param {Tournament} tournament */
  set tournament(tournament) {
    this.#tournament = tournament;
    setField(tournament);
    this.#drawMasthead();
    this.#view?.onTournament?.(tournament);
    if (this.#view) document.title = `${this.#view.title} · ${tournament.name}`;
  }

  /** @param {LiveGame[]} games */
  set live(games) {
    this.#live = games;
    this.#view?.onLive?.(games);
  }

  /** @param {boolean} connected */
  set connected(connected) {
    if (connected && !this.#connected) this.#reopen();
    this.#connected = connected;
    if (!connected) this.live = [];
    this.#drawMasthead();
  }

  /** Whatever the view failed to fetch, or missed, it now gets. */
  async #reopen() {
    const place = scrollY;
    await this.#open();
    scrollTo(0, place);
  }

  async #open() {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    const [route, query] = location.hash.slice("#/".length).split("?");
    const view = await makeView(route, {
      source: this.#source,
      rulebook: this.#tournament.rulebook,
      parameters: new URLSearchParams(query),
      signal,
    });
    if (signal.aborted) return;
    this.#route = route;
    this.#view = view;
    this.#main.replaceChildren(view.element);
    this.tournament = this.#tournament;
    this.live = this.#live;
  }

  #drawMasthead() {
    this.#masthead.draw(this.#tournament, this.#route, this.#connected);
  }
}

/**
 * @param {string} route
 * @param {ViewContext} context
 * @returns {Promise<View>}
 */
async function makeView(route, context) {
  try {
    return await (VIEWS.get(route) ?? overview)(context);
  } catch (error) {
    return {
      title: "Not found",
      element: h("p", { class: "empty-state", role: "alert" }, /** @type {Error} */ (error).message),
    };
  }
}
