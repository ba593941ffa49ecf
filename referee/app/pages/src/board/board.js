import { sleep } from "../common/sleep.js";
import { PitView } from "./pit-view.js";
import { LETTERS, owner, pathFrom, PITS, ROW, SIDES, sum } from "./sowing.js";
import { element as fromTemplate, html } from "../common/view.js";
/** @import { Position, Step } from "./sowing.js" */

const SEED_COLOURS = 5;
const MARKS = ["origin", "sown", "reaped", "legal", "hint", "better", "landing"];

/** The wooden board of the replays, the live view and play. The same seeds move around it. */
export class Board {
  /** @type {PitView[]} */
  #pitViews = [];
  /** @type {Position | undefined} */
  #position;
  /** Counts the changes, so that an animation notices when a later change has cancelled it. */
  #version = 0;

  /** @param {(move: string) => void} [onPick] makes the pits buttons */
  constructor(onPick) {
    for (const [pit, letter] of [...LETTERS].entries()) {
      const element = onPick
        ? this.#button(letter, onPick)
        : fromTemplate(html`<div class="pit" role="img"></div>`);
      element.dataset.pit = letter;
      this.#pitViews.push(new PitView(element, `${SIDES[owner(pit)]}'s pit ${letter}`, letter, pit * 0.9));
    }
    for (const side of SIDES) {
      const element = fromTemplate(html`<div class="store" role="img" data-store=${side}></div>`);
      this.#pitViews.push(new PitView(element, `${side}'s store`, "", 0));
    }
    this.element = fromTemplate(html`<div class="board" role="group" aria-label="Board">
      <div class="plank">${this.#pitViews.map((view) => view.element)}</div>
    </div>`);
    this.face(0);
  }

  /**
   * Turns the board so that a side's row is the near one.
   * @param {number} side
   */
  face(side) {
    this.#pitViews.forEach(({ element }, i) => {
      const near = (i < PITS ? owner(i) : i - PITS) === side;
      element.dataset.row = near ? "near" : "far";
      element.style.setProperty("--column", `${near ? (i % ROW) + 1 : ROW - (i % ROW)}`);
    });
  }

  /**
   * Shows a position at once.
   * @param {Position} position
   * @param {Step} [last] the move that led to it, whose pits are marked
   */
  show(position, last) {
    this.#version++;
    this.#position = position;
    const spare = this.#pitViews.flatMap((view, i) => view.seeds.slice(position.seeds[i]));
    const drawn = sum(this.#pitViews.map((view) => view.seeds.length));
    spare.forEach((element) => element.remove());
    for (let i = drawn; i < sum(position.seeds); i++) spare.push(seed(i));
    this.#pitViews.forEach((view, i) => {
      view.element.classList.remove(...MARKS);
      view.add(...spare.splice(0, position.seeds[i] - view.seeds.length));
    });
    this.mark("legal", []);
    if (!last) return;
    this.mark("origin", [last.pit]);
    this.mark("sown", last.path);
    this.mark("reaped", last.reaped);
  }

  /**
   * Sows a move seed by seed, then carries its captures to the store.
   * @param {Step} step
   * @param {number} [pace] the milliseconds from one seed to the next
   * @param {Position} [end] what is shown at last, if the move ends the game and the rows are gathered
   */
  async play(step, pace = 150, end = step.after) {
    if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      return this.show(end, step);
    }
    this.show(step.before);
    this.mark("origin", [step.pit]);
    const version = this.#version;
    /** @param {number} ms */
    const cancelledAfter = (ms) => sleep(ms).then(() => version !== this.#version);
    for (const pit of step.path) {
      this.#moveSeeds(step.pit, pit, 1, 2 * pace);
      this.#pitViews[pit].element.classList.add("sown");
      if (await cancelledAfter(pace * Math.min(1, 8 / step.path.length))) return;
    }
    this.mark("reaped", step.reaped);
    if (await cancelledAfter(step.captured ? 3 * pace : pace)) return;
    for (const pit of step.reaped) {
      this.#moveSeeds(pit, PITS + step.before.mover, Infinity, 3 * pace);
      if (await cancelledAfter(2 * pace)) return;
    }
    if (end !== step.after) {
      if (await cancelledAfter(4 * pace)) return;
      for (let pit = 0; pit < PITS; pit++) this.#moveSeeds(pit, PITS + owner(pit), Infinity, 4 * pace);
      if (await cancelledAfter(4 * pace)) return;
    }
    this.show(end, step);
  }

  /**
   * Puts a mark on some pits, and takes it off the others.
   * @param {"origin" | "sown" | "reaped" | "legal" | "hint" | "better" | "landing"} mark
   * @param {number[]} pits
   */
  mark(mark, pits) {
    this.#pitViews.forEach(({ element }, i) => element.classList.toggle(mark, pits.includes(i)));
    if (mark !== "legal") return;
    // Tab stops only at the pits that can be played.
    this.#pitViews.forEach(({ element }, i) => {
      if (element instanceof HTMLButtonElement) element.tabIndex = pits.includes(i) ? 0 : -1;
    });
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {number} count
   * @param {number} duration
   */
  #moveSeeds(from, to, count, duration) {
    const seeds = this.#pitViews[from].seeds.slice(-count);
    const starts = seeds.map((element) => element.getBoundingClientRect());
    this.#pitViews[to].add(...seeds);
    this.#pitViews[from].recount();
    seeds.forEach((element, i) => {
      const end = element.getBoundingClientRect();
      const translate = `${starts[i].x - end.x}px ${starts[i].y - end.y}px`;
      element.animate([{ translate }, { scale: 1.5 }, { translate: "0 0" }], {
        duration,
        easing: "ease-in-out",
      });
    });
  }

  /**
   * @param {string} letter
   * @param {(move: string) => void} onPick
   */
  #button(letter, onPick) {
    const showLanding = () => {
      const position = button.classList.contains("legal") && this.#position;
      this.mark("landing", position ? pathFrom(position, LETTERS.indexOf(letter)).slice(-1) : []);
    };
    const hideLanding = () => this.mark("landing", []);
    const button = fromTemplate(html`<button type="button" class="pit" @click=${() => onPick(letter)}
      @pointerenter=${showLanding} @focus=${showLanding} @pointerleave=${hideLanding}
      @blur=${hideLanding}></button>`);
    return button;
  }
}

/** @param {number} index */
function seed(index) {
  const tone = (index * 7 + (index >> 2)) % SEED_COLOURS;
  const turn = ((index * 47) % 70) - 35;
  return fromTemplate(html`<i class="seed tone-${tone}" .style=${`--turn: ${turn}deg`}></i>`);
}
