// Which rulings bear on what.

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
 * The rulings in force that have changed the results of some entries, or of all if none is named.
 * @param {Tournament} tournament
 * @param {string[]} [names]
 */
export function rulingsOnResults(tournament, names = []) {
  const withdrawing = withdrawals(tournament);
  return tournament.rulings.filter((ruling) => {
    const { kind, entries, undone } = ruling;
    if (undone) return false;
    if (kind === "award" || kind === "replay") return names.every((name) => entries.includes(name));
    return kind === "rename" || kind === "pair-again" || withdrawing.includes(ruling);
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
