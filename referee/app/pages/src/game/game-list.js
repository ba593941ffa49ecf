import { h, patch } from "../common/dom.js";
import { gameRow } from "./game-row.js";
import { revision } from "../tournament/rulings.js";
import { sum } from "../board/sowing.js";

/** An address may ask for any number, and each is a request. */
const MOST_PAGES_AT_ONCE = 100;

/**
 * How many pages of its list an address asks for.
 * @param {URLSearchParams} parameters
 */
export function pagesIn(parameters) {
  return Math.min(MOST_PAGES_AT_ONCE, Math.max(1, Math.trunc(Number(parameters.get("page"))) || 1));
}

/** The latest games that a filter lets through. It follows the run until older ones are asked for. */
export class GameList {
  #list = h("ol", { class: "games" });
  #note = h("p", { class: "note" });
  #problem = h("p", { class: "problem", role: "alert" });
  #more = h(
    "button",
    { type: "button", class: "button", hidden: true, onclick: () => this.#older() },
    "Older games",
  );
  element = h("div", { class: "stack tight" }, this.#note, this.#list, this.#problem, this.#more);
  /** @type {Map<string, GameRow>} by id, since games that end meanwhile push others onto the next page */
  #games = new Map();
  #pages = 1;
  #shownPages = 0;
  /** @type {object | null} stands for the request whose answer is awaited */
  #loading = null;
  #loaded = false;
  /** @type {Tournament | undefined} */
  #tournament;
  #source;
  #filter;
  #onPage;

  /**
   * @param {GameSource} source
   * @param {GameFilter} filter
   * @param {(page: number) => void} onPage puts the last page that is shown into the address
   */
  constructor(source, filter, onPage) {
    this.#source = source;
    this.#filter = filter;
    this.#onPage = onPage;
  }

  /**
   * Fetches the first pages. A view awaits this, so that Back finds the list as long as it was.
   * @param {number} pages
   */
  open(pages) {
    this.#pages = pages;
    return this.#load(1, pages);
  }

  /**
   * Asks the source again only if the standings show that the list may have grown, if a ruling may
   * have changed its games, or if it did not answer before.
   * @param {Tournament} tournament
   */
  follow(tournament) {
    const before = this.#tournament;
    this.#tournament = tournament;
    if (!before) this.#draw();
    const revised = before && revision(before) !== revision(tournament);
    const grown = before && this.#pages === 1 && this.#mostGames(before) !== this.#mostGames(tournament);
    if (revised || grown || (!this.#loaded && !this.#loading)) this.#load(1, this.#pages);
  }

  /** @param {Tournament} tournament */
  #mostGames({ standings, forfeitedGames }) {
    const { entry, forfeits, fault } = this.#filter;
    return forfeits || fault
      ? forfeitedGames
      : sum(standings.filter(({ name }) => !entry || name === entry).map(({ games }) => games));
  }

  async #older() {
    const shown = this.#games.size;
    this.#pages = this.#shownPages + 1;
    this.#onPage(this.#pages);
    const upToDate = this.#loaded && !this.#loading;
    if (!(await this.#load(upToDate ? this.#pages : 1, this.#pages))) return;
    // The button has moved down, or is gone.
    this.#list.children[shown]?.querySelector("a")?.focus({ preventScroll: true });
  }

  /**
   * @param {number} first
   * @param {number} last
   * @returns {Promise<boolean>} whether those pages are now shown
   */
  async #load(first, last) {
    const request = (this.#loading = {});
    const games = new Map(first === 1 ? [] : this.#games);
    let [page, more] = [first - 1, true];
    try {
      while (more && page < last) {
        const answer = await this.#source.games({ ...this.#filter, page: ++page });
        if (this.#loading !== request) return false;
        answer.games.forEach((game) => games.set(game.id, game));
        more = answer.more;
      }
    } catch (error) {
      if (this.#loading !== request) return false;
      this.#loading = null;
      this.#loaded = false;
      this.#problem.textContent = /** @type {Error} */ (error).message;
      return false;
    }
    [this.#loading, this.#loaded, this.#games] = [null, true, games];
    this.#pages = this.#shownPages = page;
    this.#problem.textContent = "";
    this.#more.hidden = !more;
    this.#note.textContent = `${games.size ? "" : "No games. "}${this.#source.omission}`;
    this.#draw();
    return true;
  }

  #draw() {
    const rulings = this.#tournament?.rulings;
    if (rulings) patch(this.#list, ...[...this.#games.values()].map((game) => gameRow(game, rulings)));
  }
}
