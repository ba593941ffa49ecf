/**
 * Tells whether a filter lets a game through, as the server's route does.
 * @param {Pick<GameRow, "south" | "north" | "winner" | "faults">} game
 * @param {GameFilter} filter
 */
export function passes(game, { entry, opponent, forfeits, lost, fault }) {
  const { south, north, winner, faults } = game;
  /** @param {GameRow["faults"][number]} each */
  const isAskedFor = ({ side, termination }) =>
    (!entry || game[side] === entry) && (fault === "any" || fault === termination);
  return (
    [entry, opponent].every((name) => !name || name === south || name === north) &&
    (!forfeits || faults.length > 0) &&
    (!lost || (winner !== "draw" && winner !== (entry === south ? "south" : "north"))) &&
    (!fault || faults.some(isAskedFor))
  );
}
