// The entry point of report.html, which carries its data within it.
import { passes } from "../game/game-filter.js";
import { ognText } from "../game/ogn.js";
import { Site } from "./site.js";

const PAGE = 50;
const LATEST = 6;

/** @type {{ tournament: Tournament, games: StoredGame[], omission: string, confinement: string, ogn: OgnTags }} */
const { tournament, games, omission, confinement, ogn } = JSON.parse(
  document.getElementById("data")?.textContent ?? "",
);
const indices = new Map(games.map(({ id }, index) => [id, index]));

/** @type {GameSource} */
const embedded = {
  async games(filter, page) {
    const matches = games.filter((game) => passes(game, filter));
    return { games: matches.slice((page - 1) * PAGE, page * PAGE), more: page * PAGE < matches.length };
  },
  async game(id) {
    const game = games.find((candidate) => candidate.id === id);
    const counted = tournament.rulings.length ? "It holds only games that count. " : "";
    if (!game) throw new Error(`This report has no game “${id}”. ${counted}${omission}`);
    return game;
  },
  has: (id) => indices.has(id),
  ognUrl(id) {
    const index = indices.get(id);
    if (index === undefined) return null;
    const text = ognText(
      ogn.games[index].map((line) => ogn.lines[line]),
      games[index],
      tournament.rulebook,
    );
    return `data:application/octet-stream,${encodeURIComponent(text)}`;
  },
  omission,
};

new Site(embedded, { ...tournament, latest: games.slice(0, LATEST) }, confinement);
