import { card, h, patch } from "../common/dom.js";
import { GameList, pagesIn } from "../game/game-list.js";
import { isLeague } from "../league/league-words.js";
import { entryLink, href, setAddress } from "../common/links.js";
import { RulingsNote } from "./ruling-list.js";
import { currentName, revision, rulingsOnResults } from "./rulings.js";

const FAULTS = ["time", "illegal-move", "crash", "no-start", "protocol", "memory"];
const EITHER_SIDE = "either";

/** @typedef {{ entry: string, opponent: string, forfeits: boolean, fault: string }} Choice */

/**
 * @param {ViewContext} context
 * @returns {Promise<View>}
 */
export async function gamesView({ source, parameters }) {
  const fault = ["any", ...FAULTS].find((known) => known === parameters.get("fault")) ?? "";
  /** @type {Choice} */
  let filter = {
    entry: parameters.get("entry") ?? "",
    opponent: parameters.get("opponent") ?? "",
    forfeits: !fault && parameters.has("forfeits"),
    fault,
  };
  const [entry, opponent, kind] = ["entry", "opponent", "kind"].map((name) => h("select", { name }));
  const note = new RulingsNote(source, "this list");
  const refusal = h("p", { class: "empty-state refusal", role: "status", hidden: true });
  const newList = () => new GameList(source, filter, (page) => setAddress("games", { ...filter, page }));
  let list = newList();
  await list.open(pagesIn(parameters));
  /** @type {Tournament | undefined} */
  let latest;
  const follow = () => {
    if (!latest) return;
    const why = whyEmpty(latest, filter);
    refusal.hidden = !why;
    list.element.hidden = Boolean(why);
    patch(refusal, why);
    note.update(why ? [] : rulingsOnResults(latest, [filter.entry, filter.opponent].filter(Boolean)));
    offerKinds(kind, filter);
    list.follow(latest);
  };
  const onchange = () => {
    const forfeits = kind.value === EITHER_SIDE || (kind.value === "any" && !entry.value);
    filter = { entry: entry.value, opponent: opponent.value, forfeits, fault: forfeits ? "" : kind.value };
    setAddress("games", filter);
    const old = list;
    list = newList();
    old.element.replaceWith(list.element);
    follow();
  };
  offerKinds(kind, filter);
  const form = h(
    "div",
    { class: "fields", onchange },
    h("label", {}, "Entry", entry),
    h("label", {}, "Against", opponent),
    h("label", {}, "Show", kind),
  );
  return {
    title: "Games",
    element: h("div", { class: "narrow" }, card("Games", form, note.element, refusal, list.element)),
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
 * Says why no game can match the names in a filter, and where to go instead.
 * @param {Tournament} tournament
 * @param {Choice} filter
 */
function whyEmpty(tournament, { entry, opponent }) {
  const { standings, withdrawn } = tournament;
  const absent = [entry, opponent].find((name) => name && !standings.some((row) => row.name === name));
  if (absent && withdrawn.includes(absent)) {
    return h(
      "span",
      {},
      entryLink(absent),
      isLeague(tournament) ? " is withdrawn." : " is withdrawn, so its games do not count.",
    );
  }
  if (absent) {
    const all = h("a", { href: href("games") }, "See all games");
    return h("span", {}, "This tournament has no entry “", h("bdi", {}, absent), "”. ", all);
  }
  if (!entry || entry !== opponent) return null;
  const own = h("a", { href: href("games", { entry }) }, "See all its games");
  return h("span", {}, h("bdi", {}, entry), " does not play against itself. ", own);
}

/**
 * @param {HTMLSelectElement} select
 * @param {Choice} filter
 */
function offerKinds(select, { entry, forfeits, fault }) {
  const whose = entry ? "Its own forfeits" : "Forfeits";
  patch(
    select,
    new Option("All games", ""),
    new Option("Forfeits by either side", EITHER_SIDE),
    h("option", { value: "any", hidden: !entry, disabled: !entry }, whose),
    ...FAULTS.map((kind) => new Option(`${whose}: ${kind}`, kind)),
  );
  const value = forfeits ? EITHER_SIDE : fault;
  if (select.value !== value) select.value = value;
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
