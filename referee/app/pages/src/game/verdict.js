import { card, h } from "../common/dom.js";
import { forfeitFacts } from "./forfeit.js";
import { isLeague } from "../league/league-words.js";
import { rulingList } from "../tournament/ruling-list.js";
import { rulingsOnGame } from "../tournament/rulings.js";
import { headline, isForfeit, reason, versionName } from "../common/words.js";

/** @type {Record<string, string>} */
const WHY_NOT_COUNTED = {
  replaced: "A later version has taken the place of one that played here.",
  replayed: "A ruling has set it aside, to be played again.",
  unpaired: "Its round is paired again.",
  withdrawn: "An entry that played in it is withdrawn.",
};

/**
 * The cards beside a replay: the result and who played, and the rulings if there are any.
 * @param {StoredGame} game
 * @param {Tournament} tournament
 * @param {GameSource} source
 * @param {string} problem why the last download failed, if it did
 */
export function verdictCards(game, tournament, source, problem) {
  const ognUrl = source.ognUrl(game.id);
  const rulings = rulingsOnGame(tournament, game);
  const kind = game.status !== "counts" ? "set-aside" : isForfeit(game.termination) ? "forfeit" : "";
  return [
    h(
      "section",
      { class: `card verdict ${kind}` },
      h("p", { class: "eyebrow" }, `Round ${game.round} · ${game.termination}`),
      result(game, tournament.rulebook),
      forfeitFacts(game, isLeague(tournament)),
      [game.south, game.north].map((name, side) =>
        h(
          "p",
          { class: "note version" },
          h("bdi", {}, name),
          `: ${versionName(game.versions[side])}`,
          idName(game.idNames[side]),
        ),
      ),
      h("p", { class: "note" }, "Game ", h("code", {}, game.id)),
      ognUrl && h("a", { class: "button", href: ognUrl, download: `${game.id}.ogn` }, "Download OGN"),
      problem && h("p", { class: "problem", role: "alert" }, problem),
    ),
    rulings.length > 0 &&
      card(
        "Rulings",
        rulingList(rulings, () => false),
      ),
  ];
}

/**
 * What an engine called itself, to follow its version.
 * @param {string} name
 */
export function idName(name) {
  return name ? [", id name ", h("bdi", {}, name)] : [];
}

/**
 * @param {StoredGame} game
 * @param {Rulebook} rulebook
 */
function result(game, rulebook) {
  // The seeds and the termination belong to the winner on the board, whatever was ruled.
  const who = headline({ ...game, winner: game.playedWinner }, [game.south, game.north]);
  const why = reason(game, rulebook);
  const onBoard = h("p", {}, h("b", {}, `On the board: ${who}.`), ` ${why}`);
  if (game.status !== "counts") {
    return [h("h2", {}, "This game does not count"), h("p", {}, WHY_NOT_COUNTED[game.status]), onBoard];
  }
  if (!game.awarded) return [h("h2", {}, who), h("p", {}, why)];
  const ruled =
    game.winner === "draw" ? "A draw" : `${game.winner === "south" ? game.south : game.north} wins`;
  return [h("h2", {}, `${ruled} by ruling`), onBoard];
}
