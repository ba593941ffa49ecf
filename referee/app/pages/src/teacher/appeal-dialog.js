import { button, inlineForm } from "./controls.js";
import { h, onChoice, patch } from "../common/dom.js";
import { Feedback } from "../common/feedback.js";
import { redraw } from "../common/redraw.js";
import { headline, isForfeit } from "../common/words.js";
import { privateApi } from "../league/private-link.js";

const RESULTS = { again: "Play it again", south: "South wins", north: "North wins", draw: "It is a draw" };

/**
 * Shows all that the final has on an entry, and takes rulings on it.
 * @param {string} id the entry's
 * @param {(route: string, body: object) => Promise<void>} change
 */
export async function openAppeal(id, change) {
  const appeal = new AppealDialog(`/entries/${encodeURIComponent(id)}`, change);
  await appeal.load();
  document.body.append(appeal.element);
  appeal.element.showModal();
  return "";
}

class AppealDialog {
  #heading = h("h2", { id: "appellant" });
  #feedbackText = h("pre", { tabindex: 0 });
  #rulings = h("ul", { class: "rows" });
  #games = h("select", {
    name: "game",
    required: true,
    onchange: () => this.#outcome.run(() => this.#showGame()),
  });
  #game = h("pre", { tabindex: 0, hidden: true });
  #outcome = new Feedback();
  #controls = h(
    "div",
    { class: "stack" },
    this.#rulings,
    this.#adjustment(),
    h("label", {}, "A game, the forfeits first", this.#games),
    this.#game,
    this.#gameRuling(),
  );
  /** @type {HTMLDialogElement} */
  element = h(
    "dialog",
    {
      class: "card",
      id: "appeal",
      "aria-labelledby": this.#heading.id,
      onclose: () => this.element.remove(),
    },
    h(
      "div",
      { class: "stack" },
      this.#heading,
      this.#feedbackText,
      this.#controls,
      this.#outcome.element,
      h(
        "div",
        { class: "toolbar" },
        button("close", "Close", () => this.element.close()),
      ),
    ),
  );
  #route;
  #change;

  /**
   * @param {string} route the entry's, below the final's
   * @param {(route: string, body: object) => Promise<void>} change
   */
  constructor(route, change) {
    this.#route = route;
    this.#change = change;
    onChoice(this.#rulings, (number) => this.#outcome.run(() => this.#rule(`/rulings/${number}/undo`, {})));
  }

  async load() {
    /** @type {FinalCase} */
    const { name, feedback, games, rulings } = await privateApi(`teacher/final${this.#route}`);
    patch(this.#heading, h("bdi", {}, name));
    patch(this.#feedbackText, new Text(feedback));
    this.#controls.hidden = games.length === 0;
    redraw(this.#rulings, ...rulings.map(rulingRow));
    const chosen = this.#games.value;
    patch(
      this.#games,
      h("option", { value: "" }, "Choose a game"),
      ...games
        .toSorted((a, b) => Number(isForfeit(b.termination)) - Number(isForfeit(a.termination)))
        .map((game) =>
          h(
            "option",
            { value: game.id },
            `Round ${game.round}, ${game.south} against ${game.north}: ${headline(game, [game.south, game.north])}`,
          ),
        ),
    );
    this.#games.value = chosen;
    await this.#showGame();
  }

  async #showGame() {
    const id = this.#games.value;
    const { text } = id ? await privateApi(`teacher/final/games/${encodeURIComponent(id)}`) : { text: "" };
    this.#game.hidden = !text;
    patch(this.#game, new Text(text));
    return "";
  }

  #adjustment() {
    const points = h("input", { type: "number", name: "points", step: "any", required: true });
    const reason = h("input", { name: "reason", required: true });
    return inlineForm(
      "adjust",
      "Adjust the grade",
      [
        ["Points to add, or to take off", points],
        ["Reason, which the student reads", reason],
      ],
      async () => {
        const said = await this.#rule(`${this.#route}/adjustment`, {
          points: points.value,
          reason: reason.value,
        });
        points.value = reason.value = "";
        return said;
      },
    );
  }

  #gameRuling() {
    const result = h(
      "select",
      { name: "result" },
      Object.entries(RESULTS).map(([value, label]) => h("option", { value }, label)),
    );
    const reason = h("input", { name: "game-reason", required: true });
    return inlineForm(
      "rule",
      "Rule on the game",
      [
        ["Ruling", result],
        ["Reason", reason],
      ],
      async () => {
        if (!this.#games.reportValidity()) return "";
        const route = `/games/${encodeURIComponent(this.#games.value)}/ruling`;
        const body = { result: result.value, reason: reason.value };
        if (body.result !== "again") return this.#rule(route, body);
        // The card behind shows the game being played.
        await this.#change(route, body);
        this.element.close();
        return "";
      },
    );
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async #rule(route, body) {
    await this.#change(route, body);
    await this.load();
    return "The ruling is stored.";
  }
}

/** @param {CaseRuling} ruling */
function rulingRow({ number, text, reason, undone, undoes }) {
  return h(
    "li",
    {},
    h("div", {}, h("p", {}, `${number}. ${text}`), h("p", { class: "note" }, reason)),
    undone
      ? h("span", { class: "tag" }, "undone")
      : undoes === null &&
          h(
            "button",
            {
              type: "button",
              class: "button",
              name: "undo",
              value: number,
              "data-key": number,
              "aria-label": `Undo ruling ${number}`,
            },
            "Undo",
          ),
  );
}
