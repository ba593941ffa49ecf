import { nameLabel } from "./names.js";
import { html } from "./view.js";

/**
 * The address of a view. It all lies in the fragment, so that it works in a file too.
 * @param {string} view
 * @param {Record<string, string | number | boolean | undefined>} [parameters]
 */
export function href(view, parameters = {}) {
  const given = Object.entries(parameters).filter(
    ([, value]) => value !== undefined && value !== "" && value !== false,
  );
  const query = new URLSearchParams(given.map(([key, value]) => [key, `${value}`])).toString();
  return `#/${view}${query && "?"}${query}`;
}

/**
 * Changes the address of the view that is open, without a step in the history.
 * @param {string} view
 * @param {Parameters<typeof href>[1]} parameters
 */
export function setAddress(view, parameters) {
  history.replaceState(history.state, "", href(view, parameters));
}

/** @param {string} name */
export function entryLink(name) {
  const address = href("entry", { name });
  return html`<a class="entry" href=${address} title=${name} aria-label=${name}>${nameLabel(name)}</a>`;
}

/** @param {string[]} names */
export function entryLinks(names) {
  return names.map((name, i) => [i > 0 ? ", " : "", entryLink(name)]);
}
