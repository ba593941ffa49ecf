import { href } from "../common/links.js";
import { nameLabel } from "../common/names.js";
import { html, nothing } from "../common/view.js";
import { isForfeit } from "../common/words.js";

/**
 * @param {GameRow} game
 * @param {Ruling[]} rulings the tournament's
 * @param {string} [site] the address of the tournament's pages, for a row that stands elsewhere
 * @param {boolean} [withVersions] they matter in a league, whose lists have the games of all versions
 */
export function gameRow(game, rulings, site = "", withVersions = true) {
  const { id, stage, stageName, versions, south, north, score, winner, termination } = game;
  const kind = [...new Set([termination, ...game.faults.map((fault) => fault.termination)])].join(", ");
  const forfeited = game.faults.length > 1 ? "both" : "forfeit";
  const mark = rulingMark(game, rulings);
  /**
   * @param {string} side
   * @param {string} name
   * @param {number} version
   */
  const player = (side, name, version) =>
    html`<span class="player ${side} ${winner === side ? "won" : ""}">${nameLabel(name)}${
      withVersions ? html` <small>v${version}</small>` : nothing
    }</span>`;
  const result = { south: `${south} won`, north: `${north} won`, draw: "drawn", none: "lost by both" }[
    winner
  ];
  return html`
    <li>
      <a href=${site + href("game", { id })} title="${stageName}, ${result}">
        <span class="round">R${stage}</span>
        ${player("south", south, versions[0])}
        <span class="seeds">${isForfeit(termination) ? forfeited : score.join("–")}</span>
        ${player("north", north, versions[1])}
        <span class="tag ${isForfeit(termination) ? "forfeit" : ""}">${kind}</span>
        ${mark ? html`<span class="mark">${mark}</span>` : nothing}
      </a>
    </li>`;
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
