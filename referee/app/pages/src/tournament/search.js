// The search among a large field's names. What is typed lies in the address, so that Back finds it.
import { matches } from "../common/search.js";
import { html, live, nothing } from "../common/view.js";

const MOST_ENTRIES_WITHOUT_SEARCH = 10;

/** @param {Site} site */
export function query({ parameters }) {
  return parameters.get("find") ?? "";
}

/**
 * Keeps what has a name that is searched for.
 * @template T
 * @param {Site} site
 * @param {T[]} items
 * @param {(item: T) => (string | null)[]} namesOf
 */
export function found(site, items, namesOf) {
  const wanted = query(site);
  return wanted ? items.filter((item) => namesOf(item).some((name) => name && matches(name, wanted))) : items;
}

/**
 * @param {Site} site
 * @param {number} finds
 */
export function searchBox(site, finds) {
  const typed = query(site);
  if (!typed && site.tournament.standings.length <= MOST_ENTRIES_WITHOUT_SEARCH) return nothing;
  /** @param {{ target: HTMLInputElement }} event */
  const search = ({ target }) => site.choose({ find: target.value });
  return html`
    <div class="search" role="search">
      <input name="find" aria-label="Find an entry" placeholder="Find an entry" autocomplete="off"
        inputmode="search" .value=${live(typed)} @input=${search} />
      <p class="note" role="status">${typed && finds === 0 ? `No name matches “${typed}”.` : nothing}</p>
    </div>`;
}
