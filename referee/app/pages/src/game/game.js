import { h, patch } from "../common/dom.js";
import { download } from "../common/download.js";
import { Replay } from "./replay.js";
import { revision } from "../tournament/rulings.js";
import { verdictCards } from "./verdict.js";
import { isForfeit } from "../common/words.js";

/**
 * A game's page. It asks for the game again whenever a ruling or a replay may have changed it.
 * @param {ViewContext} context
 * @returns {Promise<View>}
 */
export async function gameView({ source, rulebook, parameters, signal }) {
  let game = await source.game(parameters.get("id") ?? "");
  signal.throwIfAborted();
  const [element, verdict] = [h("div"), h("div", { class: "aside" })];
  let shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());
  /** @param {number} ply */
  const show = (ply) => {
    shown.abort();
    shown = new AbortController();
    const next = new Replay(game, rulebook, verdict, shown.signal);
    element.replaceChildren(next.element);
    next.seek(Math.max(0, Math.min(game.moves.length, ply)));
    return next;
  };
  let replay = show(parameters.has("ply") ? Math.trunc(Number(parameters.get("ply"))) || 0 : firstPly(game));
  /** @type {Tournament | undefined} */
  let latest;
  let problem = "";
  const drawVerdict = () => latest && patch(verdict, ...verdictCards(game, latest, source, problem));
  verdict.addEventListener("click", async (event) => {
    const link = event.target;
    // A report's link holds the text itself.
    if (!(link instanceof HTMLAnchorElement) || !link.download || link.protocol === "data:") return;
    event.preventDefault();
    problem = await download(link);
    drawVerdict();
  });
  /** @type {string | undefined} */
  let known;
  return {
    get title() {
      return `${game.south} – ${game.north}`;
    },
    element,
    async onTournament(tournament) {
      latest = tournament;
      // A game that does not count gives way to its replay as soon as that has been played.
      const state = `${revision(tournament)} ${game.status === "counts" ? "" : tournament.played}`;
      const stale = known !== undefined && known !== state;
      known = state;
      if (stale) {
        const fresh = await source.game(game.id).catch(() => null);
        if (signal.aborted || known !== state) return;
        if (!fresh) {
          known = ""; // Has the next update ask again.
          return;
        }
        const old = game;
        game = fresh;
        if (drawn(old) !== drawn(game)) replay = show(old.moves === game.moves ? replay.ply : firstPly(game));
      }
      drawVerdict();
    },
  };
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
