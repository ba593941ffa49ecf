import { href } from "../common/links.js";
import { element, html, render } from "../common/view.js";
import { isForfeit } from "../common/words.js";
import { revision } from "../tournament/rulings.js";
import { Replay } from "./replay.js";
import { verdictCards } from "./verdict.js";

/** @typedef {{ replay: Replay, verdict: HTMLElement, moves: string }} Shown */

/**
 * A game's page. It asks for the game again whenever a ruling or a replay may have changed it.
 * @param {Site} site
 * @returns {View}
 */
export function gameView(site) {
  const { tournament, source, parameters } = site;
  const id = parameters.get("id");
  if (!id) return notFound("This address names no game.");
  const { value: game, problem } = site.fetch(
    "game",
    { key: id, stamp: `${revision(tournament)} ${tournament.played}` },
    /** @returns {Promise<StoredGame & { revision: string }>} */
    async (/** @type {(StoredGame & { revision: string })=} */ last) =>
      // Only a game that does not count can give way to a later one, which is its replay.
      last?.status === "counts" && last.revision === revision(tournament)
        ? last
        : { ...(await source.game(id)), revision: revision(tournament) },
  );
  if (!game) return problem ? notFound(problem) : { title: "Game", content: LOADING };
  const { replay, verdict } = site.keep("replay", drawn(game), (signal, /** @type {Shown=} */ last) => {
    const verdict = element(html`<div class="aside"></div>`);
    const replay = new Replay(game, tournament.rulebook, verdict, signal);
    const asked =
      !last && parameters.has("ply") ? Math.trunc(Number(parameters.get("ply"))) || 0 : firstPly(game);
    replay.seek(
      last?.moves === game.moves ? last.replay.ply : Math.max(0, Math.min(game.moves.length, asked)),
    );
    return { replay, verdict, moves: game.moves };
  });
  render(verdictCards(site, game), verdict);
  return { title: `${game.south} – ${game.north}`, content: replay.element };
}

const LOADING = html`<p class="empty-state">Loading…</p>`;

/** @param {string} why */
function notFound(why) {
  const content = html`
    <p class="empty-state refusal" role="alert">${why} <a href=${href("games")}>See all games</a></p>`;
  return { title: "Not found", content };
}

/**
 * A forfeit opens where it happened.
 * @param {StoredGame} game
 */
function firstPly({ termination, moves }) {
  return isForfeit(termination) ? moves.length : 0;
}

/**
 * All that a replay draws, so that a ruling which leaves it alone does not interrupt it.
 * @param {StoredGame} game
 */
function drawn({ south, north, fen, moves, millis, scores }) {
  return JSON.stringify([south, north, fen, moves, millis, scores]);
}
