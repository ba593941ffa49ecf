// Which rulings bear on what.
import { passes } from "../game/game-filter.js";

/**
 * Changes whenever games that were fetched earlier may have another result, name or status.
 * @param {Tournament} tournament
 */
export function revision({ rulings, standings }) {
  return `${rulings.length} ${standings.reduce((total, { version }) => total + version, 0)}`;
}

/**
 * Today's name of an entry, so that an address outlives a renaming.
 * @param {Tournament} tournament
 * @param {string} name
 */
export function currentName({ standings, withdrawn, rulings }, name) {
  if (withdrawn.includes(name) || standings.some((standing) => standing.name === name)) return name;
  return rulings.findLast(({ names }) => names.includes(name))?.entries[0] ?? name;
}

/**
 * The rulings by which entries are withdrawn now.
 * @param {Tournament} tournament
 */
export function withdrawals({ withdrawn, rulings }) {
  return withdrawn.flatMap(
    (name) =>
      rulings.findLast(
        ({ kind, entries, undone }) => kind === "withdraw" && !undone && entries[0] === name,
      ) ?? [],
  );
}

/**
 * The rulings in force that have changed anybody's results or name.
 * @param {Tournament} tournament
 */
export function rulingsOnResults(tournament) {
  const withdrawing = withdrawals(tournament);
  return tournament.rulings.filter(
    (ruling) =>
      !ruling.undone &&
      (["award", "replay", "rename", "pair-again"].includes(ruling.kind) || withdrawing.includes(ruling)),
  );
}

/**
 * The rulings in force that have changed a game that a filter lets through, or have taken one away.
 * @param {Tournament} tournament
 * @param {GameFilter} filter
 * @param {string[]} shown the names that are on the screen, since a renaming changes only those
 */
export function rulingsOnList(tournament, filter, shown) {
  const games = tournament.ruledResults.filter(
    (game) => passes(game, filter) || passes({ ...game, winner: game.playedWinner }, filter),
  );
  return rulingsOnResults(tournament).filter(({ number, kind, entries: [entry] }) => {
    if (kind === "rename") return shown.includes(entry);
    return games.some(({ status, south, north, rulings }) => {
      if (status === "withdrawn") return kind === "withdraw" && [south, north].includes(entry);
      return status === "unpaired" ? kind === "pair-again" : rulings.includes(number);
    });
  });
}

/**
 * @param {Tournament} tournament
 * @param {string} name
 */
export function rulingsOnEntry({ rulings }, name) {
  return withUndos(rulings, ({ entries }) => entries.includes(name));
}

/**
 * A game's own rulings, and those that explain its status or the names in its id.
 * @param {Tournament} tournament
 * @param {StoredGame} game
 */
export function rulingsOnGame(tournament, game) {
  const withdrawing = withdrawals(tournament);
  return withUndos(tournament.rulings, (ruling) => {
    const { number, kind, entries, games, undone } = ruling;
    if (undone) return games.includes(game.id);
    if (kind === "pair-again") return game.status === "unpaired";
    if (kind === "rename" || withdrawing.includes(ruling))
      return [game.south, game.north].includes(entries[0]);
    return game.rulings.includes(number);
  });
}

/**
 * Picks rulings, and with them those that undo them.
 * @param {Ruling[]} rulings
 * @param {(ruling: Ruling) => boolean} isWanted
 */
function withUndos(rulings, isWanted) {
  const picked = new Set();
  for (const ruling of rulings) {
    if (isWanted(ruling) || picked.has(ruling.undoes)) picked.add(ruling.number);
  }
  return rulings.filter(({ number }) => picked.has(number));
}
