import { h, patch } from "../common/dom.js";
import { isLeague } from "../league/league-words.js";
import { href } from "../common/links.js";
import { rulesLink } from "../common/rules-text.js";
import { isOver, stateWords } from "./run-state.js";
import { count, duration, number } from "../common/words.js";

const OFFLINE =
  "The server does not answer. These are the last results that it sent, and the page goes on by itself when it is back.";

/** The head of a tournament's pages: its name, how far it is, and the tabs. */
export class Masthead {
  #heading = h("div", { class: "heading" });
  #nav = h("nav", { "aria-label": "Pages" });
  #offline = h("p", { class: "problem offline", role: "status" });
  element = h("header", { class: "masthead" }, this.#heading, this.#nav, this.#offline);

  /**
   * @param {Tournament} tournament
   * @param {string} route the view that is open
   * @param {boolean} connected
   */
  draw(tournament, route, connected) {
    const { name, format, rulebook, timeControl, standings, running, bracket, pairings } = tournament;
    const field = standings.filter(({ rank }) => rank > 0 || !isLeague(tournament));
    const entries = field.length === 1 ? "1 entry" : `${field.length} entries`;
    const conditions = [
      `${entries} · ${format} · ${timeControl ?? "mixed time controls"} · `,
      rulesLink(rulebook),
    ];
    patch(
      this.#heading,
      h("div", {}, h("h1", {}, name), h("p", { class: "note" }, conditions)),
      progress(tournament, connected),
    );
    const tabs = [
      ["", "Standings"],
      ["live", running ? "Live" : "Big screen"],
      ...(bracket ? [["bracket", "Bracket"]] : pairings.length ? [["pairings", "Pairings"]] : []),
      ...(isLeague(tournament) ? [["ratings", "Ratings"]] : []),
      ["crosstable", "Crosstable"],
      ["games", "Games"],
    ];
    patch(
      this.#nav,
      ...tabs.map(([to, label]) => h("a", { href: href(to), "aria-current": to === route && "page" }, label)),
    );
    patch(this.#offline, !connected && document.createTextNode(OFFLINE));
  }
}

/**
 * @param {Tournament} tournament
 * @param {boolean} connected
 */
function progress(tournament, connected) {
  const { played, scheduled, running, secondsLeft, sprt } = tournament;
  const hasTotal = !isOver(tournament) && !isLeague(tournament);
  const state = running && !connected ? "Offline" : stateWords(tournament).label;
  const left =
    state === "Live" && secondsLeft !== null
      ? ` · ${sprt ? "at most" : "about"} ${duration(1000 * Math.max(1, secondsLeft))} left`
      : "";
  const games = !hasTotal ? count(played, "game") : `${number(played)} of ${count(scheduled, "game")}${left}`;
  return h(
    "div",
    { class: "progress" },
    h(
      "p",
      {},
      h("span", { class: `state ${state === "Live" ? "live" : ""}` }, state),
      h("span", { id: "played" }, games),
    ),
    hasTotal && h("progress", { max: scheduled, value: played, "aria-label": "Games played" }),
  );
}
