import { card, h, patch } from "./dom.js";
import { GameList } from "./game-list.js";
import { href } from "./links.js";
import { RulingsNote } from "./ruling-list.js";
import { currentName, revision, rulingsOnResults } from "./rulings.js";

/** @type {ViewFactory} */
export function gamesView({ source, parameters }) {
  let filter = {
    entry: parameters.get("entry") ?? "",
    opponent: parameters.get("opponent") ?? "",
    forfeits: parameters.has("forfeits"),
  };
  const [entry, opponent] = [h("select"), h("select")];
  const forfeits = h("input", { type: "checkbox", checked: filter.forfeits });
  const note = new RulingsNote(source, "this list");
  let list = new GameList(source, filter);
  /** @type {Tournament | undefined} */
  let latest;
  const follow = () => {
    if (!latest) return;
    note.update(rulingsOnResults(latest, [filter.entry, filter.opponent].filter(Boolean)));
    list.follow(latest);
  };
  const onchange = () => {
    filter = { entry: entry.value, opponent: opponent.value, forfeits: forfeits.checked };
    history.replaceState(null, "", href("games", filter));
    const old = list;
    list = new GameList(source, filter);
    old.element.replaceWith(list.element);
    follow();
  };
  const form = h(
    "div",
    { class: "fields", onchange },
    h("label", {}, "Entry", entry),
    h("label", {}, "Against", opponent),
    h("label", { class: "check" }, forfeits, "Forfeits only"),
  );
  return {
    title: "Games",
    element: h("div", { class: "narrow" }, card("Games", form, note.element, list.element)),
    onTournament(tournament) {
      if (!latest || revision(latest) !== revision(tournament)) {
        offer(entry, tournament, filter.entry);
        offer(opponent, tournament, filter.opponent);
      }
      latest = tournament;
      if (entry.value === filter.entry && opponent.value === filter.opponent) follow();
      else onchange();
    },
  };
}

/**
 * Offers today's names. The chosen one stays on offer, even if it has left the standings.
 * @param {HTMLSelectElement} select
 * @param {Tournament} tournament
 * @param {string} chosenAs
 */
function offer(select, tournament, chosenAs) {
  const chosen = currentName(tournament, chosenAs);
  const names = new Set([...tournament.standings.map(({ name }) => name), chosen].filter(Boolean));
  const options = [...names]
    .sort((a, b) => a.localeCompare(b))
    .map((name) => new Option(tournament.withdrawn.includes(name) ? `${name} (withdrawn)` : name, name));
  patch(select, new Option("Anyone", ""), ...options);
  select.value = chosen;
}
