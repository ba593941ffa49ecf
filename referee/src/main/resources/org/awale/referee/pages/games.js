import { card, h, patch } from "./dom.js";
import { href } from "./links.js";
import { sum } from "./sowing.js";
import { isForfeit } from "./words.js";

/** @param {GameRow} game */
export function gameRow({ id, round, south, north, score, winner, termination }) {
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
    { href: href("game", { id }), "aria-label": label },
    h("span", { class: "round" }, `R${round}`),
    player("south", south),
    h("span", { class: "seeds" }, isForfeit(termination) ? "forfeit" : score.join("–")),
    player("north", north),
    h("span", { class: `tag ${isForfeit(termination) ? "forfeit" : ""}` }, termination),
  );
  return h("li", {}, link);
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
   * Asks the source again only if the standings show that the list may have grown.
   * @param {Tournament} tournament
   */
  follow({ standings }) {
    const { entry, forfeits } = this.#filter;
    const mostGames = forfeits
      ? sum(standings.flatMap((row) => Object.values(row.forfeits)))
      : sum(standings.filter(({ name }) => !entry || name === entry).map(({ games }) => games));
    if (mostGames !== this.#mostGames && this.#page === 1) this.#load(1);
    this.#mostGames = mostGames;
  }

  /** @param {number} page */
  async #load(page) {
    this.#page = page;
    try {
      const { games, more } = await this.#source.games({ ...this.#filter, page });
      if (page === 1 && this.#page === 1) this.#games.clear();
      games.forEach((game) => this.#games.set(game.id, game));
      patch(this.#list, ...[...this.#games.values()].map(gameRow));
      this.#more.hidden = !more;
      this.#note.textContent = `${this.#games.size ? "" : "No games. "}${this.#source.omission}`;
    } catch (error) {
      this.#page = Math.max(1, page - 1);
      this.#note.textContent = /** @type {Error} */ (error).message;
    }
  }
}

/** @type {ViewFactory} */
export function gamesView({ source, parameters }) {
  const filter = {
    entry: parameters.get("entry") ?? "",
    opponent: parameters.get("opponent") ?? "",
    forfeits: parameters.has("forfeits"),
  };
  const [entry, opponent] = [h("select"), h("select")];
  const forfeits = h("input", { type: "checkbox", checked: filter.forfeits });
  let list = new GameList(source, filter);
  /** @type {Tournament | undefined} */
  let latest;
  const onchange = () => {
    const chosen = { entry: entry.value, opponent: opponent.value, forfeits: forfeits.checked };
    history.replaceState(null, "", href("games", chosen));
    const old = list;
    list = new GameList(source, chosen);
    old.element.replaceWith(list.element);
    if (latest) list.follow(latest);
  };
  const form = h(
    "div",
    { class: "fields", onchange },
    h("label", {}, "Entry", entry),
    h("label", {}, "Against", opponent),
    h("label", { class: "check" }, forfeits, "Forfeits only"),
  );
  return {
    title: "Games",
    element: h("div", { class: "narrow" }, card("Games", form, list.element)),
    onTournament(tournament) {
      if (!latest) {
        const names = tournament.standings.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
        offer(entry, names, filter.entry);
        offer(opponent, names, filter.opponent);
      }
      latest = tournament;
      list.follow(tournament);
    },
  };
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} names
 * @param {string} chosen
 */
function offer(select, names, chosen) {
  select.append(
    new Option("Anyone", ""),
    ...names.map((name) => new Option(name, name, false, name === chosen)),
  );
}
