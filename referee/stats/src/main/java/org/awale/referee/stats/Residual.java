package org.awale.referee.stats;

/**
 * A pairing's games, held against the scores that some ratings expect of its higher-numbered
 * player. One instance moves from pairing to pairing, since there can be half a million.
 */
final class Residual {
  private final FieldResults results;
  private final double[] gammas;

  private int observations;
  private double information;
  private double squaredErrors;
  private double pairedErrors;

  /** Takes the players' strengths as odds, followed by the worth of the first move. */
  Residual(FieldResults results, double[] gammas) {
    this.results = results;
    this.gammas = gammas;
  }

  void moveTo(int player, int opponent) {
    HeadToHeadSums sums = results.sums(player);
    double own = gammas[player];
    double other = gammas[opponent];
    double firstMove = gammas[gammas.length - 1];
    double south = own * firstMove / (own * firstMove + other);
    double north = own / (own + other * firstMove);
    observations = sums.observations(opponent);
    information =
        sums.southGames(opponent) * south * (1 - south)
            + sums.northGames(opponent) * north * (1 - north);
    squaredErrors = sums.squaredErrors(opponent, south, north);
    pairedErrors = sums.pairedErrors(opponent, south, north);
  }

  int observations() {
    return observations;
  }

  /** Returns the variance that the points would have without draws or correlation. */
  double information() {
    return information;
  }

  /** Returns the squared errors of the pairs' totals, which measure the players. */
  double scatterOfTotals() {
    return squaredErrors + 2 * pairedErrors;
  }

  /** Returns the squared errors of the differences within pairs, which measure the first move. */
  double scatterOfDifferences() {
    return squaredErrors - 2 * pairedErrors;
  }
}
