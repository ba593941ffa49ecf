import { download } from "../common/download.js";
import { redraw } from "../common/screen.js";
import { card, html, nothing } from "../common/view.js";
import { headline, isForfeit, reason, versionName } from "../common/words.js";
import { isLeague } from "../league/league-words.js";
import { rulingList } from "../tournament/ruling-list.js";
import { rulingsOnGame } from "../tournament/rulings.js";
import { forfeitFacts } from "./forfeit.js";

/** @type {Record<string, string>} */
const WHY_NOT_COUNTED = {
  replaced: "A later version has taken the place of one that played here.",
  replayed: "A ruling has set it aside, to be played again.",
  unpaired: "Its round is paired again.",
  withdrawn: "An entry that played in it is withdrawn.",
};

/**
 * The cards beside a replay: the result and who played, and the rulings if there are any.
 * @param {Site} site
 * @param {StoredGame} game
 */
export function verdictCards(site, game) {
  const { tournament } = site;
  const rulings = rulingsOnGame(tournament, game);
  const kind = game.status !== "counts" ? "set-aside" : isForfeit(game.termination) ? "forfeit" : "";
  const players = [game.south, game.north].map(
    (name, side) => html`
      <p class="note version">
        <bdi>${name}</bdi>: ${versionName(game.versions[side])}${idName(game.idNames[side])}
      </p>`,
  );
  const ruled = rulingList(rulings, () => false);
  return html`
    <section class="card verdict ${kind}">
      <p class="eyebrow">${game.stageName} · ${game.termination}</p>
      ${result(game, tournament.rulebook)} ${forfeitFacts(game, isLeague(tournament))} ${players}
      <p class="note">Game <code>${game.id}</code></p>
      ${downloadLink(site, game.id)}
    </section>
    ${rulings.length > 0 ? card("Rulings", ruled) : nothing}`;
}

/**
 * What an engine called itself, to follow its version.
 * @param {string} name
 */
export function idName(name) {
  return name ? html`, id name <bdi>${name}</bdi>` : nothing;
}

/**
 * @param {Site} site
 * @param {string} id
 */
function downloadLink(site, id) {
  const link = { href: site.source.ognUrl(id) ?? "", download: `${id}.ogn` };
  const last = site.keep("download", id, () => ({ problem: "" }));
  /** @param {Event} event */
  const save = async (event) => {
    // A report's link holds the text itself.
    if (link.href.startsWith("data:")) return;
    event.preventDefault();
    last.problem = await download(link);
    redraw();
  };
  if (!link.href) return nothing;
  return html`
    <a class="button" href=${link.href} download=${link.download} @click=${save}>Download OGN</a>
    ${last.problem ? html`<p class="problem" role="alert">${last.problem}</p>` : nothing}`;
}

/**
 * @param {StoredGame} game
 * @param {Rulebook} rulebook
 */
function result(game, rulebook) {
  // The seeds and the termination belong to the winner on the board, whatever was ruled.
  const who = headline({ ...game, winner: game.playedWinner }, [game.south, game.north]);
  const why = reason(game, rulebook);
  const onBoard = html`<p><b>On the board: ${who}.</b> ${why}</p>`;
  if (game.status !== "counts")
    return html`<h2>This game does not count</h2><p>${WHY_NOT_COUNTED[game.status]}</p>${onBoard}`;
  if (!game.awarded) return html`<h2>${who}</h2><p>${why}</p>`;
  const ruled =
    game.winner === "draw" ? "A draw" : `${game.winner === "south" ? game.south : game.north} wins`;
  return html`<h2>${ruled} by ruling</h2>${onBoard}`;
}
