package org.awale.referee.stats;

/**
 * A pairing's games, held against the scores that some ratings expect of its higher-numbered
 * player. One instance moves from pairing to pairing, since there can be half a million.
 */
final class Residual {
  private final FieldResults results;
  private final double[] odds;
  private int player = -1;
  private int place;
  private HeadToHeadSums sums = new HeadToHeadSums(0);
  private double southExpected;
  private double northExpected;

  /** The points above those expected, as South and as North. */
  double southSurplus;

  double northSurplus;

  /** The variance that the points would have without draws or correlation, on each side. */
  double southInformation;

  double northInformation;

  /** Takes the players' strengths as odds, followed by the worth of the first move. */
  Residual(FieldResults results, double[] odds) {
    this.results = results;
    this.odds = odds;
  }

  void moveTo(int player, int place, int opponent) {
    if (player != this.player) {
      this.player = player;
      sums = results.sums(player);
    }
    this.place = place;
    double own = odds[player];
    double other = odds[opponent];
    double firstMove = odds[odds.length - 1];
    southExpected = own * firstMove / (own * firstMove + other);
    northExpected = own / (own + other * firstMove);
    double southDue = sums.southGames(place) * southExpected;
    double northDue = sums.northGames(place) * northExpected;
    southSurplus = sums.southPoints(place) - southDue;
    northSurplus = sums.northPoints(place) - northDue;
    southInformation = southDue * (1 - southExpected);
    northInformation = northDue * (1 - northExpected);
  }

  int observations() {
    return sums.observations(place);
  }

  double surplus() {
    return southSurplus + northSurplus;
  }

  double information() {
    return southInformation + northInformation;
  }

  /** Returns the squared errors of the pairs' totals, which measure the players. */
  double scatterOfTotals() {
    return sums.squaredErrors(place, southExpected, northExpected)
        + 2 * sums.pairedErrors(place, southExpected, northExpected);
  }

  /** Returns the squared errors of the differences within pairs, which measure the first move. */
  double scatterOfDifferences() {
    return sums.squaredErrors(place, southExpected, northExpected)
        - 2 * sums.pairedErrors(place, southExpected, northExpected);
  }
}
