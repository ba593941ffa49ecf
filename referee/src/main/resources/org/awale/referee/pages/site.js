import { bracketView } from "./bracket.js";
import { crosstableView } from "./crosstable.js";
import { h, patch } from "./dom.js";
import { entryView } from "./entry.js";
import { gameView } from "./game.js";
import { gamesView } from "./games.js";
import { href } from "./links.js";
import { liveView } from "./live.js";
import { overview } from "./overview.js";
import { pairingsView } from "./pairings.js";
import { count, duration, number } from "./words.js";

/** @type {Map<string, ViewFactory>} */
const VIEWS = new Map([
  ["", overview],
  ["live", liveView],
  ["pairings", pairingsView],
  ["bracket", bracketView],
  ["crosstable", crosstableView],
  ["games", gamesView],
  ["entry", entryView],
  ["game", gameView],
]);

/** A tournament's pages: the masthead, and the view that the address names. */
export class Site {
  #heading = h("div", { class: "heading" });
  #nav = h("nav", { "aria-label": "Pages" });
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
    document.body.append(h("header", { class: "masthead" }, this.#heading, this.#nav), this.#main);
    addEventListener("hashchange", async () => {
      await this.#open();
      this.#main.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
    this.#open();
  }

  /** @param {Tournament} tournament */
  set tournament(tournament) {
    this.#tournament = tournament;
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
    this.#connected = connected;
    if (!connected) this.live = [];
    this.#drawMasthead();
  }

  async #open() {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    const [route, query] = location.hash.slice("#/".length).split("?");
    const view = await makeView(route, {
      source: this.#source,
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
    const { name, format, rules, timeControl, standings, running } = this.#tournament;
    const entries = standings.length === 1 ? "1 entry" : `${standings.length} entries`;
    patch(
      this.#heading,
      h(
        "div",
        {},
        h("h1", {}, name),
        h(
          "p",
          { class: "note" },
          `${entries} · ${format} · ${rules} rules · ${timeControl ?? "mixed time controls"}`,
        ),
      ),
      progress(this.#tournament, this.#connected),
    );
    const tabs = [
      ["", "Standings"],
      ...(running ? [["live", "Live"]] : []),
      ...(format === "swiss" ? [["pairings", "Pairings"]] : []),
      ...(format === "knockout" ? [["bracket", "Bracket"]] : []),
      ["crosstable", "Crosstable"],
      ["games", "Games"],
    ];
    patch(
      this.#nav,
      ...tabs.map(([route, label]) =>
        h("a", { href: href(route), "aria-current": route === this.#route && "page" }, label),
      ),
    );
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

/**
 * @param {Tournament} tournament
 * @param {boolean} connected
 */
function progress({ played, scheduled, running, secondsLeft, sprt }, connected) {
  const finished = played >= scheduled || Boolean(sprt?.accepted);
  const state = finished ? "Finished" : !connected ? "Offline" : running ? "Live" : "Unfinished";
  const left =
    state === "Live" && secondsLeft !== null
      ? ` · ${sprt ? "at most" : "about"} ${duration(1000 * Math.max(1, secondsLeft))} left`
      : "";
  const games = finished ? count(played, "game") : `${number(played)} of ${count(scheduled, "game")}${left}`;
  return h(
    "div",
    { class: "progress" },
    h(
      "p",
      {},
      h("span", { class: `state ${state.toLowerCase()}` }, state),
      h("span", { id: "played" }, games),
    ),
    !finished && h("progress", { max: scheduled, value: played, "aria-label": "Games played" }),
  );
}
