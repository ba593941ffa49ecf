import { sum } from "../board/sowing.js";
import { entryLink, href } from "../common/links.js";
import { nameLabel } from "../common/names.js";
import { card, html, nothing } from "../common/view.js";
import { points } from "../common/words.js";
import { isLeague } from "../league/league-words.js";
import { rulingsNote } from "./ruling-list.js";
import { rulingsOnResults } from "./rulings.js";

const LEAGUE_NOTE =
  "Only games between the versions that play now are counted here. The lists of games have all versions.";
const MOST_NAMED_COLUMNS = 5;
const LONGEST_COLUMN_NAME = 12;
const MOST_ROOMY_ENTRIES = 16;
const UNPLAYED = html`<td></td>`;
const ITSELF = html`<td class="self"></td>`;

/** @param {Tournament} tournament */
export function crosstable({ standings, crosstable: results }) {
  const dense = standings.length > MOST_ROOMY_ENTRIES;
  const named =
    standings.length <= MOST_NAMED_COLUMNS &&
    standings.every(({ name }) => name.length <= LONGEST_COLUMN_NAME);
  const head = standings.map(({ name }, i) => {
    // In a large field, the row that a number stands for is out of sight.
    const upright = dense ? html`<div class="upright">${nameLabel(name)}</div>` : nothing;
    const label = named ? nameLabel(name) : i + 1;
    return html`<th scope="col" title=${name} aria-label=${name}>${upright}${label}</th>`;
  });
  const rows = standings.map(({ name }, i) => {
    const cells = results[i].map((result, j) =>
      result ? cell(name, standings[j].name, result) : i === j ? ITSELF : UNPLAYED,
    );
    return html`
      <tr>
        <th scope="row"><div><span class="place">${i + 1}</span>${entryLink(name)}</div></th>
        ${cells}
      </tr>`;
  });
  return html`
    <div class="scroll ${dense ? "both-ways" : ""}" tabindex="0" role="region"
      aria-label="Crosstable, which may scroll">
      <table class="crosstable ${dense ? "dense" : ""}" aria-label="Crosstable">
        <thead><tr><td></td>${head}</tr></thead>
        <tbody>${rows}</tbody>
      </table>
    </div>`;
}

/**
 * Its link is no stop for Tab, of which there would be thousands. An entry's page has the same links.
 * @param {string} entry
 * @param {string} opponent
 * @param {number[]} result
 */
function cell(entry, opponent, result) {
  const [wins, draws, losses] = result;
  const lead = (wins - losses) / sum(result);
  const title = `${entry} against ${opponent}: ${wins} won, ${draws} drawn, ${losses} lost`;
  const style = `--lead: ${Math.round(100 * Math.abs(lead))}%`;
  return html`<td class=${lead > 0 ? "win" : "loss"} .style=${style}><a title=${title} tabindex="-1"
    href=${href("games", { entry, opponent })}>${points(wins + draws / 2)}</a></td>`;
}

/**
 * @param {Site} site
 * @returns {View}
 */
export function crosstableView(site) {
  const { tournament } = site;
  const content = html`
    <p class="note">The points that each row took from each column. A cell opens those games.</p>
    ${rulingsNote(site, rulingsOnResults(tournament), "this table")}
    ${crosstable(tournament)}
    ${isLeague(tournament) ? html`<p class="note">${LEAGUE_NOTE}</p>` : nothing}`;
  return { title: "Crosstable", content: card("Crosstable", content) };
}
