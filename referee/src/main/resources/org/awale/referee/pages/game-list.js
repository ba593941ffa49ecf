import { h, patch } from "./dom.js";
import { href } from "./links.js";
import { revision } from "./rulings.js";
import { sum } from "./sowing.js";
import { isForfeit } from "./words.js";

/**
 * @param {GameRow} game
 * @param {Ruling[]} rulings the tournament's
 */
export function gameRow(game, rulings) {
  const { id, round, south, north, score, winner, termination } = game;
  const mark = rulingMark(game, rulings);
  /**
   * @param {string} side
   * @param {string} name
   */
  const player = (side, name) => h("span", { class: `player ${side} ${winner === side ? "won" : ""}` }, name);
  const result = { south: `${south} won`, north: `${north} won`, draw: "drawn", none: "lost by both" }[
    winner
  ];
  const label = `Round ${round}, ${south} against ${north}, ${score.join(" to ")}, ${result}, ${termination}`;
  const link = h(
    "a",
    { href: href("game", { id }), "aria-label": mark ? `${label}, ${mark}` : label },
    h("span", { class: "round" }, `R${round}`),
    player("south", south),
    h("span", { class: "seeds" }, isForfeit(termination) ? "forfeit" : score.join("–")),
    player("north", north),
    h("span", { class: `tag ${isForfeit(termination) ? "forfeit" : ""}` }, termination),
    mark && h("span", { class: "mark" }, mark),
  );
  return h("li", {}, link);
}

/**
 * The last ruling on a game is the one that decides it.
 * @param {GameRow} game
 * @param {Ruling[]} rulings
 */
function rulingMark({ south, north, winner, rulings: numbers }, rulings) {
  const last = rulings.find(({ number }) => number === numbers.at(-1));
  if (!last) return "";
  const award = winner === "draw" ? "ruled a draw" : `awarded to ${winner === "south" ? south : north}`;
  return `Ruling ${last.number}: ${last.kind === "replay" ? "replayed" : award}`;
}

/** The latest games that a filter lets through. It follows the run until older ones are asked for. */
export class GameList {
  #list = h("ol", { class: "games" });
  #note = h("p", { class: "note" });
  #more = h(
    "button",
    { type: "button", class: "button", hidden: true, onclick: () => this.#load(this.#page + 1) },
    "Older games",
  );
  element = h("div", { class: "stack tight" }, this.#note, this.#list, this.#more);
  /** @type {Map<string, GameRow>} by id, since games that end meanwhile push others onto the next page */
  #games = new Map();
  #page = 1;
  #mostGames = -1;
  #revision = "";
  /** @type {Ruling[]} */
  #rulings = [];
  #source;
  #filter;

  /**
   * @param {GameSource} source
   * @param {GameFilter} filter
   */
  constructor(source, filter) {
    this.#source = source;
    this.#filter = filter;
  }

  /**
   * Asks the source again only if the standings show that the list may have grown. After a ruling
   * any game may have changed, so the list starts again from its first page.
   * @param {Tournament} tournament
   */
  follow(tournament) {
    const { standings, rulings } = tournament;
    const { entry, forfeits } = this.#filter;
    const mostGames = forfeits
      ? sum(standings.flatMap((row) => Object.values(row.forfeits)))
      : sum(standings.filter(({ name }) => !entry || name === entry).map(({ games }) => games));
    const revised = revision(tournament) !== this.#revision;
    this.#revision = revision(tournament);
    this.#rulings = rulings;
    if (revised || (mostGames !== this.#mostGames && this.#page === 1)) this.#load(1);
    this.#mostGames = mostGames;
  }

  /** @param {number} page */
  async #load(page) {
    this.#page = page;
    const asked = this.#revision;
    try {
      const { games, more } = await this.#source.games({ ...this.#filter, page });
      if (asked !== this.#revision) return;
      if (page === 1 && this.#page === 1) this.#games.clear();
      games.forEach((game) => this.#games.set(game.id, game));
      patch(this.#list, ...[...this.#games.values()].map((game) => gameRow(game, this.#rulings)));
      this.#more.hidden = !more;
      this.#note.textContent = `${this.#games.size ? "" : "No games. "}${this.#source.omission}`;
    } catch (error) {
      this.#page = Math.max(1, page - 1);
      this.#note.textContent = /** @type {Error} */ (error).message;
    }
  }
}
