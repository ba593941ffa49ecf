import { href } from "../common/links.js";
import { html, nothing } from "../common/view.js";
import { count, moment } from "../common/words.js";

const MOST_LINKS = 12;
const MOST_UNFOLDED = 3;

/**
 * @param {Ruling[]} rulings
 * @param {(id: string) => boolean} isLinked whether to offer a game's page
 */
export function rulingList(rulings, isLinked) {
  const items = rulings.map((ruling) => item(ruling, ruling.games.filter(isLinked)));
  return html`<ol class="rulings">${items}</ol>`;
}

/** @param {Ruling} ruling */
export function reasonOf({ reason }) {
  return reason ? html`Reason: <bdi>${reason}</bdi>` : "No reason was given.";
}

/**
 * @param {Ruling} ruling
 * @param {string[]} games
 */
function item(ruling, games) {
  const { number, time, text, undone } = ruling;
  const links = games.slice(0, MOST_LINKS).map((id) => html`<a href=${href("game", { id })}>${id}</a>`);
  const more = games.length > MOST_LINKS ? `and ${count(games.length - MOST_LINKS, "more game")}` : nothing;
  return html`
    <li class=${undone ? "undone" : nothing}>
      <p class="eyebrow">
        Ruling ${number} · <time datetime=${time}>${moment(time)}</time>
        ${undone ? html`<span class="tag">undone</span>` : nothing}
      </p>
      <p class="decision">${text}</p>
      <p class="note">${reasonOf(ruling)}</p>
      ${games.length > 0 ? html`<p class="note links">${links}${more}</p>` : nothing}
    </li>`;
}

/**
 * Says that rulings have changed a table. Many are folded away, so that the table stays in sight.
 * @param {Site} site
 * @param {Ruling[]} rulings
 * @param {string} subject
 */
export function rulingsNote(site, rulings, subject) {
  // Once it shows, only the reader folds or unfolds it.
  const open = site.keep("rulings note", `${rulings.length > 0}`, () => rulings.length <= MOST_UNFOLDED);
  if (rulings.length === 0) return nothing;
  return html`
    <details class="rulings-note" ?open=${open}>
      <summary>${count(rulings.length, "ruling")} changed ${subject}</summary>
      ${rulingList(rulings, site.source.has)}
    </details>`;
}
