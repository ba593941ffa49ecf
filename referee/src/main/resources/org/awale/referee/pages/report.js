// The entry point of report.html, which carries its data within it.
import { isForfeit } from "./words.js";
import { Site } from "./site.js";

const PAGE = 50;
const LATEST = 6;

/** @type {{ tournament: Tournament, games: StoredGame[], omission: string }} */
const { tournament, games, omission } = JSON.parse(document.getElementById("data")?.textContent ?? "");
const ids = new Set(games.map(({ id }) => id));

/** @type {GameSource} */
const embedded = {
  async games({ entry, opponent, forfeits, page = 1 }) {
    const names = [entry, opponent].filter(Boolean);
    const matches = games.filter(
      (game) =>
        names.every((name) => name === game.south || name === game.north) &&
        (!forfeits || isForfeit(game.termination)),
    );
    return { games: matches.slice((page - 1) * PAGE, page * PAGE), more: page * PAGE < matches.length };
  },
  async game(id) {
    const game = games.find((candidate) => candidate.id === id);
    const counted = tournament.rulings.length ? "It holds only games that count. " : "";
    if (!game) throw new Error(`This report has no game “${id}”. ${counted}${omission}`);
    return game;
  },
  has: (id) => ids.has(id),
  ognUrl: () => null,
  omission,
};

new Site(embedded, { ...tournament, latest: games.slice(0, LATEST) });
