package org.awale.referee.stats;

/** A pairing's games, held against the scores that some ratings expect of its first player. */
record Residual(HeadToHeadSums pairing, double southExpected, double northExpected) {
  /** Takes the players' strengths in log-odds, followed by the worth of the first move. */
  static Residual of(HeadToHeadSums pairing, double[] strengths) {
    double lead = strengths[pairing.first] - strengths[pairing.second];
    double firstMove = strengths[strengths.length - 1];
    return new Residual(
        pairing, Elo.expectedScore(lead + firstMove), Elo.expectedScore(lead - firstMove));
  }

  double southSurplus() {
    return pairing.asSouth.surplus(southExpected);
  }

  double northSurplus() {
    return pairing.asNorth.surplus(northExpected);
  }

  double information() {
    return pairing.asSouth.information(southExpected) + pairing.asNorth.information(northExpected);
  }

  /** Returns how much more of the information comes from the games as South. */
  double imbalance() {
    return pairing.asSouth.information(southExpected) - pairing.asNorth.information(northExpected);
  }

  /** Returns the squared errors of the pairs' totals, which measure the players. */
  double scatterOfTotals() {
    return squaredErrors() + 2 * pairing.pairedErrors(southExpected, northExpected);
  }

  /** Returns the squared errors of the differences within pairs, which measure the first move. */
  double scatterOfDifferences() {
    return squaredErrors() - 2 * pairing.pairedErrors(southExpected, northExpected);
  }

  private double squaredErrors() {
    return pairing.asSouth.squaredErrors(southExpected)
        + pairing.asNorth.squaredErrors(northExpected);
  }
}
