import { api } from "../common/api.js";
import { card, h, patch } from "../common/dom.js";
import { sleep } from "../common/sleep.js";
import { isLeague, localTime, rating } from "./league-words.js";
import { href, setAddress } from "../common/links.js";
import { RatingChart } from "./rating-chart.js";
import { table } from "../tournament/standings.js";
import { number } from "../common/words.js";

/** The standings change with every game, and the history is much larger than they are. */
const PAUSE_MS = 5000;
const KEY =
  "Each dot is a version, at the time of its upload. The dashed lines are the rungs. An upright bar shows how far off a rating could be.";
const COLUMNS = [
  ["Version", "number"],
  ["Uploaded", "who"],
  ["Games", "number"],
  ["Rating", "number strong"],
];

/** A league's ratings over time, with one entry picked out. It is for a served league only. */
export class RatingHistory {
  #chart;
  #versions = h("div");
  #problem = h("p", { class: "problem", role: "alert" });
  #signal;
  #onLoad;
  /** @type {LeagueHistory | undefined} */
  #history;
  #chosen;
  #stale = false;
  #loading = false;

  /**
   * @param {string} chosen
   * @param {AbortSignal} signal
   * @param {{ onLoad?: (history: LeagueHistory) => void, onPick?: (name: string) => void }} [listeners]
   */
  constructor(chosen, signal, { onLoad, onPick } = {}) {
    this.#chosen = chosen;
    this.#signal = signal;
    this.#onLoad = onLoad;
    this.#chart = new RatingChart(signal, onPick);
    this.element = h(
      "div",
      { class: "stack tight" },
      this.#problem,
      this.#chart.element,
      h("p", { class: "note" }, KEY),
      this.#versions,
    );
  }

  /** @param {string} name */
  choose(name) {
    this.#chosen = name;
    this.#draw();
  }

  async refresh() {
    this.#stale = true;
    if (this.#loading) return;
    this.#loading = true;
    while (this.#stale && !this.#signal.aborted) {
      if (!document.hidden || !this.#history) await this.#load();
      await sleep(PAUSE_MS);
    }
    this.#loading = false;
  }

  async #load() {
    this.#stale = false;
    try {
      const history = (this.#history = await api("league"));
      this.#problem.textContent = "";
      this.#onLoad?.(history);
      this.#draw();
    } catch (error) {
      this.#stale = true;
      this.#problem.textContent = /** @type {Error} */ (error).message;
    }
  }

  #draw() {
    if (!this.#history) return;
    const { entries } = this.#history;
    this.#chart.draw(this.#history, this.#chosen);
    const rows = (entries.find(({ name }) => name === this.#chosen)?.versions ?? [])
      .toReversed()
      .map((version) => [
        version.number,
        localTime(version.uploadedAt),
        number(version.games),
        rating(version.elo, version.eloMargin),
      ]);
    patch(
      this.#versions,
      rows.length > 0 && table(`The versions of ${this.#chosen}`, COLUMNS, rows),
      entries.every(({ versions }) => versions.length === 0) &&
        h("p", {}, "No student's engine has a rating yet."),
    );
  }
}

/** @type {ViewFactory} */
export function ratingsView({ parameters, signal }) {
  let chosen = parameters.get("name") ?? "";
  const select = h("select", { name: "entry", onchange: () => choose(select.value) });
  const link = h("a", { class: "button", hidden: true }, "See its page");
  const showChoice = () => {
    select.value = chosen;
    if (select.selectedIndex < 0) select.value = "";
    link.hidden = !select.value;
    link.href = href("entry", { name: chosen });
  };
  /** @param {string} name */
  const choose = (name) => {
    chosen = name;
    setAddress("ratings", { name });
    history.choose(name);
    showChoice();
  };
  const history = new RatingHistory(chosen, signal, {
    onPick: choose,
    onLoad({ entries }) {
      patch(select, new Option("Nobody", ""), ...entries.map(({ name }) => new Option(name, name)));
      showChoice();
    },
  });
  const form = h("div", { class: "highlight" }, h("label", {}, "Highlight", select), link);
  const element = card("Ratings over time", form, history.element);
  return {
    title: "Ratings",
    element,
    onTournament(tournament) {
      if (isLeague(tournament)) history.refresh();
      else element.replaceChildren(h("p", { class: "empty-state" }, "Only a league has ratings over time."));
    },
  };
}
