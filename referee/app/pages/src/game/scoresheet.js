import { h, onChoice, patch } from "../common/dom.js";
import { LETTERS, SIDES } from "../board/sowing.js";
/** @import { Step } from "../board/sowing.js" */

/** The list of a game's moves, and the buttons that step through them. */
export class Scoresheet {
  list = h("ol", { class: "moves", "aria-label": "Moves" });
  /** @type {HTMLButtonElement[]} */
  #moves = [];
  #ply = 0;

  /** @param {(ply: number) => void} onSeek */
  constructor(onSeek) {
    onChoice(this.list, onSeek);
    /** @param {number} ply */
    const seek = (ply) => ply >= 0 && ply <= this.#moves.length && ply !== this.#ply && onSeek(ply);
    // The list can only scroll once it is on the page.
    new ResizeObserver(() => this.#scroll()).observe(this.list);
    this.keys = {
      Home: () => seek(0),
      ArrowLeft: () => seek(this.#ply - 1),
      ArrowRight: () => seek(this.#ply + 1),
      End: () => seek(this.#moves.length),
    };
    this.buttons = [
      iconButton("first", "Start (Home)", this.keys.Home),
      iconButton("back", "Previous move (←)", this.keys.ArrowLeft),
      iconButton("forward", "Next move (→)", this.keys.ArrowRight),
      iconButton("last", "End (End)", this.keys.End),
    ];
  }

  /**
   * @param {Step[]} steps
   * @param {(index: number) => { kind: string, title: string, sign?: string } | null} noteOf
   */
  write(steps, noteOf) {
    /** @type {HTMLElement[]} */
    const turns = [];
    steps.forEach((step, i) => {
      const note = noteOf(i);
      const { mover } = step.before;
      if (i === 0 || mover === 0) turns.push(h("li", {}, h("span", {}, turns.length + 1)));
      const spoken = `${turns.length}. ${SIDES[mover]} ${LETTERS[step.pit]}${step.captured ? `, captures ${step.captured}` : ""}`;
      const button = h(
        "button",
        {
          type: "button",
          value: i + 1,
          tabindex: -1,
          class: `${mover ? "north" : "south"} ${note?.kind ?? ""}`,
          title: note?.title ?? null,
          "aria-label": note ? `${spoken}, ${note.kind}` : spoken,
        },
        LETTERS[step.pit],
        step.captured > 0 && h("small", {}, `+${step.captured}`),
        note?.sign,
      );
      turns[turns.length - 1].append(button);
    });
    patch(this.list, ...turns);
    this.#moves = [...this.list.querySelectorAll("button")];
    this.select(this.#ply);
  }

  /** @param {number} ply */
  select(ply) {
    const moved = ply !== this.#ply;
    this.#ply = ply;
    // The arrow keys reach every move, so Tab stops at only one.
    const stop = this.#moves[Math.max(0, ply - 1)];
    for (const button of this.#moves) {
      button.tabIndex = button === stop ? 0 : -1;
      if (button === this.#moves[ply - 1]) button.setAttribute("aria-current", "step");
      else button.removeAttribute("aria-current");
    }
    if (moved) {
      if (this.list.contains(document.activeElement)) stop?.focus({ preventScroll: true });
      this.#scroll();
    }
    this.buttons.forEach((button, i) => {
      button.setAttribute("aria-disabled", `${ply === (i < 2 ? 0 : this.#moves.length)}`);
    });
  }

  #scroll() {
    const current = this.#moves[this.#ply - 1];
    this.list.scrollTop = current
      ? current.offsetTop - (this.list.clientHeight - current.offsetHeight) / 2
      : 0;
  }
}

/**
 * Returns the number that the list gives a move: one for each move of South's and its reply.
 * @param {Step[]} steps
 * @param {number} ply from 1
 */
export function turnNumber(steps, ply) {
  return Math.ceil((ply + steps[0].before.mover) / 2);
}

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(icon, label, onclick) {
  return h("button", {
    type: "button",
    class: "button icon",
    "data-icon": icon,
    "aria-label": label,
    title: label,
    onclick,
  });
}
