import { element as fromTemplate, html } from "../common/view.js";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Up to this many seeds lie in one ring, or around one; more need a second ring. */
const SINGLE_RING = 8;
const DOUBLE_RING = 19;

/** A store with more seeds than this packs them closer. */
const ROOMY_STORE = 50;

/**
 * Places seeds so that none hides another, in patterns that are as easy to count as the pips of a die.
 * @param {number} index
 * @param {number} count
 * @returns {[number, number]} the distance from the centre, in pit widths, and the angle
 */
function place(index, count) {
  if (count > DOUBLE_RING) return [0.41 * Math.sqrt((index + 0.5) / count), index * GOLDEN_ANGLE];
  const inner = count > SINGLE_RING ? Math.floor(count / 3.1) : Number(count === 1 || count > 4);
  if (index < inner) return [inner === 1 ? 0 : 0.07 + 0.018 * inner, (2 * Math.PI * index) / inner];
  const radius = count > SINGLE_RING ? 0.335 : inner ? 0.27 : 0.11 + 0.02 * count;
  return [radius, (2 * Math.PI * (index - inner + 0.5)) / (count - inner)];
}

/** A pit or a store: the seeds in it, and their number. */
export class PitView {
  #bowl = fromTemplate(html`<span class="bowl"></span>`);
  #count = fromTemplate(html`<span class="count"></span>`);
  #name;
  #tilt;

  /**
   * @param {HTMLElement} element
   * @param {string} name what a screen reader calls it
   * @param {string} letter the label beside it
   * @param {number} tilt an angle by which the seeds are turned, so that equal pits do not look identical
   */
  constructor(element, name, letter, tilt) {
    this.element = element;
    this.#name = name;
    this.#tilt = tilt;
    const carving = html`<span class="carving">${this.#count}<span class="letter">${letter}</span></span>`;
    element.append(this.#bowl, fromTemplate(carving));
  }

  get seeds() {
    return /** @type {HTMLElement[]} */ ([...this.#bowl.children]);
  }

  /** @param {HTMLElement[]} seeds */
  add(...seeds) {
    this.#bowl.append(...seeds);
    const all = this.seeds;
    const size = all.length <= SINGLE_RING ? 1 : Math.min(0.88, Math.sqrt(9.5 / all.length));
    this.#bowl.style.setProperty("--size", size.toFixed(2));
    all.forEach((seed, index) => {
      const [radius, angle] = place(index, all.length);
      seed.style.setProperty("--x", (radius * Math.cos(angle + this.#tilt)).toFixed(3));
      seed.style.setProperty("--y", (radius * Math.sin(angle + this.#tilt)).toFixed(3));
    });
    this.recount();
  }

  recount() {
    const count = this.#bowl.childElementCount;
    this.#count.textContent = `${count}`;
    this.element.classList.toggle("empty", count === 0);
    this.element.classList.toggle("packed", count > ROOMY_STORE);
    this.element.setAttribute("aria-label", `${this.#name}: ${count} ${count === 1 ? "seed" : "seeds"}`);
  }
}
