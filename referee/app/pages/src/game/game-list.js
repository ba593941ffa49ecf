import { sum } from "../board/sowing.js";
import { html, nothing, repeat } from "../common/view.js";
import { isLeague } from "../league/league-words.js";
import { revision } from "../tournament/rulings.js";
import { gameRow } from "./game-row.js";

/** An address may ask for any number, and each is a request. */
const MOST_PAGES = 100;

/** @typedef {{ games: GameRow[], pages: number, more: boolean, revision: string, most: number }} Listing */

/**
 * @param {GameRow[]} games
 * @param {Tournament} tournament
 */
export function gameRows(games, tournament) {
  /** @param {GameRow} game */
  const row = (game) => gameRow(game, tournament.rulings, "", isLeague(tournament));
  return html`<ol class="games">${repeat(games, ({ id }) => id, row)}</ol>`;
}

/**
 * The latest games that a filter lets through, in as many pages as the address asks for. The list follows
 * the run until older ones are asked for.
 * @param {Site} site
 * @param {GameFilter} filter
 */
export function gameList(site, filter) {
  const { tournament, source, parameters } = site;
  const pages = Math.min(MOST_PAGES, Math.max(1, Math.trunc(Number(parameters.get("page"))) || 1));
  const stamp = `${revision(tournament)} ${pages} ${pages === 1 ? mostGames(tournament, filter) : ""}`;
  const fetched = site.fetch(
    "games",
    { key: JSON.stringify(filter), stamp },
    (/** @type {Listing=} */ last) => load(site, filter, pages, last),
  );
  const { games = [], more = false, pages: shownPages = 0 } = fetched.value ?? {};
  /** @param {{ target: HTMLElement }} event */
  const showOlder = async ({ target }) => {
    const list = target.parentElement?.querySelector(".games");
    fetched.retry();
    site.choose({ ...Object.fromEntries(parameters), page: shownPages + 1 });
    await fetched.answered();
    // The button has moved down, or is gone.
    list?.children[games.length]?.querySelector("a")?.focus({ preventScroll: true });
  };
  const older =
    shownPages < MOST_PAGES
      ? html`<button type="button" class="button" @click=${showOlder}>Older games</button>`
      : html`<p class="note">The list ends here. Choose an entry or an opponent to find older games.</p>`;
  const note = fetched.value && `${games.length > 0 ? "" : "No games. "}${source.omission}`;
  const isBehind = pages > 1 && fetched.value && fetched.value.most !== mostGames(tournament, filter);
  const showLatest = () => site.choose({ ...Object.fromEntries(parameters), page: undefined });
  const content = html`
    <div class="stack tight">
      ${
        isBehind
          ? html`
        <p class="note behind">More games have ended since you asked for older ones.
          <button type="button" class="button" @click=${showLatest}>Show the latest</button></p>`
          : nothing
      }
      <p class="note">${note ?? (fetched.problem ? nothing : "Loading…")}</p>
      ${gameRows(games, tournament)}
      <p class="problem" role="alert">${fetched.problem}</p>
      ${more ? older : nothing}
    </div>`;
  return { games, content };
}

/**
 * Changes whenever the list may have grown.
 * @param {Tournament} tournament
 * @param {GameFilter} filter
 */
function mostGames({ standings, forfeitedGames }, { entry, forfeits, fault }) {
  return forfeits || fault
    ? forfeitedGames
    : sum(standings.filter(({ name }) => !entry || name === entry).map(({ games }) => games));
}

/**
 * Fetches the pages that a list lacks, or all of them if its games may have changed.
 * @param {Site} site
 * @param {GameFilter} filter
 * @param {number} wanted
 * @param {Listing} [last]
 * @returns {Promise<Listing>}
 */
async function load({ source, tournament }, filter, wanted, last) {
  const kept = last?.revision === revision(tournament) && last.pages < wanted ? last : undefined;
  // By id, since games that end meanwhile push others onto the next page.
  const games = new Map(kept?.games.map((game) => [game.id, game]));
  let [pages, more] = [kept?.pages ?? 0, true];
  while (more && pages < wanted) {
    const answer = await source.games(filter, ++pages);
    answer.games.forEach((game) => games.set(game.id, game));
    more = answer.more;
  }
  const most = kept?.most ?? mostGames(tournament, filter);
  return { games: [...games.values()], pages, more, revision: revision(tournament), most };
}
