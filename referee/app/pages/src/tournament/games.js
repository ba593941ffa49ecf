import { entryLink, href } from "../common/links.js";
import { card, html } from "../common/view.js";
import { gameList } from "../game/game-list.js";
import { isLeague } from "../league/league-words.js";
import { choice } from "./choice.js";
import { rulingsNote } from "./ruling-list.js";
import { currentName, rulingsOnList } from "./rulings.js";

const FAULTS = ["time", "illegal-move", "crash", "no-start", "protocol", "memory"];
const EITHER_SIDE = "either";
const LOSSES = "losses";

/** @typedef {{ entry: string, opponent: string, kind: string }} Choice */

/**
 * @param {Site} site
 * @returns {View}
 */
export function gamesView(site) {
  const { tournament, parameters } = site;
  const [entry, opponent] = ["entry", "opponent"].map((key) =>
    currentName(tournament, parameters.get(key) ?? ""),
  );
  const chosen = { entry, opponent, kind: kindIn(parameters) };
  /** @param {string} label @param {keyof Choice} name @param {string[][]} options */
  const field = (label, name, options) =>
    choice({ label, name, chosen: chosen[name] }, options, (value) =>
      site.choose(filterOf({ ...chosen, [name]: value })),
    );
  const why = whyEmpty(tournament, chosen);
  const content = html`
    <div class="fields">
      ${field("Entry", "entry", names(tournament, entry))}
      ${field("Against", "opponent", names(tournament, opponent))}
      ${field("Show", "kind", kinds(chosen))}
    </div>
    ${why ? html`<p class="empty-state refusal" role="status">${why}</p>` : listed(site, filterOf(chosen))}`;
  return { title: "Games", content: html`<div class="narrow">${card("Games", content)}</div>` };
}

/**
 * @param {Site} site
 * @param {GameFilter} filter
 */
function listed(site, filter) {
  const { games, content } = gameList(site, filter);
  const shown = games.flatMap(({ south, north }) => [south, north]);
  return [rulingsNote(site, rulingsOnList(site.tournament, filter, shown), "this list"), content];
}

/** @param {URLSearchParams} parameters */
function kindIn(parameters) {
  const fault = ["any", ...FAULTS].find((known) => known === parameters.get("fault"));
  if (fault === "any" && !parameters.get("entry")) return EITHER_SIDE;
  return fault ?? (parameters.has("forfeits") ? EITHER_SIDE : parameters.has("lost") ? LOSSES : "");
}

/** @param {Choice} chosen */
function filterOf({ entry, opponent, kind }) {
  const [forfeits, lost] = [kind === EITHER_SIDE, kind === LOSSES];
  return { entry, opponent, forfeits, lost, fault: forfeits || lost ? "" : kind };
}

/**
 * Says why no game can match a filter, and where to go instead.
 * @param {Tournament} tournament
 * @param {Choice} chosen
 */
function whyEmpty(tournament, { entry, opponent, kind }) {
  const { standings, withdrawn } = tournament;
  const absent = [entry, opponent].find((name) => name && !standings.some((row) => row.name === name));
  const effect = isLeague(tournament) ? "" : ", so its games do not count";
  if (absent && withdrawn.includes(absent)) return html`${entryLink(absent)} is withdrawn${effect}.`;
  if (absent)
    return html`This tournament has no entry “<bdi>${absent}</bdi>”.
      <a href=${href("games")}>See all games</a>`;
  if (!entry) return kind === LOSSES ? "Choose an entry to see its losses." : null;
  if (entry !== opponent) return null;
  return html`<bdi>${entry}</bdi> does not play against itself.
    <a href=${href("games", { entry })}>See all its games</a>`;
}

/** @param {Choice} chosen */
function kinds({ entry }) {
  const whose = entry ? "Its own forfeits" : "Forfeits";
  return [
    ["", "All games"],
    [LOSSES, entry ? "Its losses" : "An entry's losses"],
    [EITHER_SIDE, "Forfeits by either side"],
    ...(entry ? [["any", whose]] : []),
    ...FAULTS.map((kind) => [kind, `${whose}: ${kind}`]),
  ];
}

/**
 * Today's names. The chosen one stays on offer, even if it has left the standings.
 * @param {Tournament} tournament
 * @param {string} chosen
 */
function names({ standings, withdrawn }, chosen) {
  const all = [...new Set([...standings.map(({ name }) => name), chosen].filter(Boolean))];
  const options = all
    .sort((a, b) => a.localeCompare(b))
    .map((name) => [name, withdrawn.includes(name) ? `${name} (withdrawn)` : name]);
  return [["", "Anyone"], ...options];
}
