import { setAddress } from "../common/links.js";
import { setField } from "../common/names.js";
import { mount, redraw } from "../common/screen.js";
import { guard, html, keyed, nothing } from "../common/view.js";
import { gameView } from "../game/game.js";
import { ratingsView } from "../league/ratings.js";
import { bracketView } from "./bracket.js";
import { crosstableView } from "./crosstable.js";
import { entryView } from "./entry.js";
import { Fetched } from "./fetched.js";
import { gamesView } from "./games.js";
import { masthead } from "./masthead.js";
import { overview } from "./overview.js";
import { pairingsView } from "./pairings.js";
import { projectorView } from "./projector.js";

/** @type {Map<string, (site: Site) => View>} */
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

/** The state of a tournament's pages. Each view is a function of it. */
export class Site {
  /** @type {LiveGame[]} */
  live = [];
  connected = true;
  route = "";
  parameters = new URLSearchParams();
  /** @type {Map<string, { key: string, value: any, ending: AbortController }>} the open view's */
  #kept = new Map();
  #reconnections = 0;
  #showsBoards = false;

  /**
   * @param {GameSource} source
   * @param {Tournament} tournament
   * @param {string} [footnote]
   */
  constructor(source, tournament, footnote) {
    this.source = source;
    this.tournament = tournament;
    setField(tournament);
    this.#readAddress();
    this.#followLinks();
    mount(document.body, () => this.#draw(footnote));
  }

  /** @param {import("../common/events.js").News} news */
  receive({ tournament, live, connected }) {
    if (tournament) setField((this.tournament = tournament));
    if (connected && !this.connected) this.#reconnections++;
    if (tournament) this.#fetches().forEach((each) => each.retry());
    this.connected = connected ?? this.connected;
    this.live = this.connected ? (live ?? this.live) : [];
    if (!live || this.#showsBoards) redraw();
  }

  /**
   * Gives the open view other parameters, without a step in the history.
   * @param {Parameters<typeof setAddress>[1]} parameters
   */
  choose(parameters) {
    setAddress(this.route, parameters);
    this.#readParameters();
    redraw();
  }

  /**
   * Returns what has a life of its own, such as a chart. It lasts until its key or the view changes.
   * @template T
   * @param {string} slot
   * @param {string} key
   * @param {(signal: AbortSignal, last: T | undefined) => T} make
   * @returns {T}
   */
  keep(slot, key, make) {
    const last = this.#kept.get(slot);
    if (last?.key === key) return last.value;
    last?.ending.abort();
    const ending = new AbortController();
    const value = make(ending.signal, last?.value);
    this.#kept.set(slot, { key, value, ending });
    return value;
  }

  /**
   * Returns what has been fetched so far. Another key starts afresh, and another stamp refreshes it.
   * @template T
   * @param {string} slot
   * @param {{ key: string, stamp: string }} request
   * @param {(last: T | undefined) => Promise<T>} load
   */
  fetch(slot, { key, stamp }, load) {
    const fetched = this.keep(slot, key, () => /** @type {Fetched<T>} */ (new Fetched()));
    fetched.ask(this.#reconnections, stamp, load);
    return fetched;
  }

  /** @param {string} [footnote] */
  #draw(footnote) {
    const { tournament, route, connected } = this;
    const { title, content, showsBoards = false } = (VIEWS.get(route) ?? overview)(this);
    this.#showsBoards = showsBoards;
    const whole = `${title} · ${tournament.name}`;
    if (document.title !== whole) document.title = whole;
    return html`
      ${guard([tournament, route, connected], () => masthead(tournament, route, connected))}
      <main tabindex="-1">${keyed(this.#kept, content)}</main>
      ${footnote ? html`<footer class="note">${footnote}</footer>` : nothing}`;
  }

  /** Back finds its place again, which the browser would seek before the view is there. */
  #followLinks() {
    /** @type {Map<string, number>} */
    const places = new Map();
    history.scrollRestoration = "manual";
    addEventListener("click", ({ target }) => {
      if (target instanceof Element) places.delete(target.closest("a")?.href ?? "");
    });
    addEventListener("hashchange", async ({ oldURL, newURL }) => {
      places.set(oldURL, scrollY);
      this.#readAddress();
      redraw();
      document.querySelector("main")?.focus({ preventScroll: true });
      const [place, opened] = [places.get(newURL) ?? 0, this.#kept];
      if (place > 0) await Promise.all(this.#fetches().map((each) => each.answered()));
      if (this.#kept === opened) scrollTo(0, place);
    });
  }

  #readAddress() {
    this.#kept.forEach(({ ending }) => ending.abort());
    this.#kept = new Map();
    this.route = location.hash.slice("#/".length).split("?")[0];
    this.#readParameters();
  }

  #readParameters() {
    this.parameters = new URLSearchParams(location.hash.split("?")[1]);
  }

  #fetches() {
    return [...this.#kept.values()].map(({ value }) => value).filter((value) => value instanceof Fetched);
  }
}
