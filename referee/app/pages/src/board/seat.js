import { h } from "../common/dom.js";
import { SIDES } from "./sowing.js";

/** A player's place at the board: the name, whether it is their turn, and a clock or a score. */
export class Seat {
  name = h("span", { class: "name" });
  detail = h("span", { class: "detail" });

  /** @param {number} side */
  constructor(side) {
    this.side = h("span", { class: "side" }, SIDES[side]);
    this.element = h(
      "div",
      { class: `seat ${SIDES[side].toLowerCase()}` },
      this.name,
      this.side,
      this.detail,
    );
  }

  /** @param {boolean} toMove */
  set toMove(toMove) {
    this.element.classList.toggle("to-move", toMove);
  }
}
