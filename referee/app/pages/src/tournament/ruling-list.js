import { h, patch } from "../common/dom.js";
import { href } from "../common/links.js";
import { count, moment } from "../common/words.js";

const MOST_LINKS = 12;
const MOST_UNFOLDED = 3;

/**
 * @param {Ruling[]} rulings
 * @param {(id: string) => boolean} isLinked whether to offer a game's page
 */
export function rulingList(rulings, isLinked) {
  return h(
    "ol",
    { class: "rulings" },
    rulings.map((ruling) => item(ruling, ruling.games.filter(isLinked))),
  );
}

/**
 * @param {Ruling} ruling
 * @param {string[]} games
 */
function item({ number, time, text, reason, undone }, games) {
  return h(
    "li",
    { class: undone && "undone" },
    h(
      "p",
      { class: "eyebrow" },
      `Ruling ${number} · `,
      h("time", { datetime: time }, moment(time)),
      undone && h("span", { class: "tag" }, "undone"),
    ),
    h("p", { class: "decision" }, text),
    h("p", { class: "note" }, reason ? ["Reason: ", h("bdi", {}, reason)] : "No reason was given."),
    games.length > 0 &&
      h(
        "p",
        { class: "note links" },
        games.slice(0, MOST_LINKS).map((id) => h("a", { href: href("game", { id }) }, id)),
        games.length > MOST_LINKS && `and ${count(games.length - MOST_LINKS, "more game")}`,
      ),
  );
}

/** Says that rulings have changed a table. Many are folded away, so that the table stays in sight. */
export class RulingsNote {
  element = h("details", { class: "rulings-note", hidden: true });
  #source;
  #subject;

  /**
   * @param {GameSource} source
   * @param {string} subject
   */
  constructor(source, subject) {
    this.#source = source;
    this.#subject = subject;
  }

  /** @param {Ruling[]} rulings */
  update(rulings) {
    // Once it shows, only the reader folds or unfolds it.
    if (this.element.hidden) this.element.open = rulings.length <= MOST_UNFOLDED;
    this.element.hidden = rulings.length === 0;
    patch(
      this.element,
      h("summary", {}, `${count(rulings.length, "ruling")} changed ${this.#subject}`),
      rulingList(rulings, this.#source.has),
    );
  }
}
