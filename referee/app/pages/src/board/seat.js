import { html } from "../common/view.js";
import { SIDES } from "./sowing.js";
/** @import { Content } from "../common/view.js" */

/**
 * A player's place at the board: the name, whether it is their turn, and a clock or a score.
 * @param {number} side
 * @param {{ name: Content, toMove: boolean, detail?: Content, isNamedAsSide?: boolean }} player
 */
export function seat(side, { name, toMove, detail, isNamedAsSide }) {
  return html`<div class="seat ${SIDES[side].toLowerCase()} ${toMove ? "to-move" : ""}">
    <span class="name">${name}</span>
    <span class="side" ?hidden=${isNamedAsSide}>${SIDES[side]}</span>
    <span class="detail">${detail}</span>
  </div>`;
}
