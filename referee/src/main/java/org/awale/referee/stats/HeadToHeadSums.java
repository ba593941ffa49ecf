package org.awale.referee.stats;

/** The sums that describe all games between two players, as scored for the first of them. */
final class HeadToHeadSums {
  final int first;
  final int second;
  final Sums asSouth = new Sums();
  final Sums asNorth = new Sums();

  private long pairs;
  private double pairedSouthPoints;
  private double pairedNorthPoints;
  private double pairedProducts;

  /** The first player's games on one side of the board. */
  static final class Sums {
    private double games;
    private double points;
    private double squares;

    void add(double score) {
      games++;
      points += score;
      squares += score * score;
    }

    private void addAll(Sums other) {
      games += other.games;
      points += other.points;
      squares += other.squares;
    }

    /** Returns the points won beyond an expected score. */
    double surplus(double expected) {
      return points - games * expected;
    }

    /** Returns the variance that the points would have without draws or correlation. */
    double information(double expected) {
      return games * expected * (1 - expected);
    }

    double squaredErrors(double expected) {
      return squares - 2 * expected * points + games * expected * expected;
    }
  }

  HeadToHeadSums(int first, int second) {
    this.first = first;
    this.second = second;
  }

  HeadToHeadSums copy() {
    HeadToHeadSums copy = new HeadToHeadSums(first, second);
    copy.asSouth.addAll(asSouth);
    copy.asNorth.addAll(asNorth);
    copy.pairs = pairs;
    copy.pairedSouthPoints = pairedSouthPoints;
    copy.pairedNorthPoints = pairedNorthPoints;
    copy.pairedProducts = pairedProducts;
    return copy;
  }

  void addPair(double southScore, double northScore) {
    asSouth.add(southScore);
    asNorth.add(northScore);
    pairs++;
    pairedSouthPoints += southScore;
    pairedNorthPoints += northScore;
    pairedProducts += southScore * northScore;
  }

  /** Returns the number of independent observations: the pairs, and the games outside a pair. */
  double observations() {
    return asSouth.games + asNorth.games - (double) pairs;
  }

  /** Returns the sum, over the pairs, of one game's error times the other's. */
  double pairedErrors(double southExpected, double northExpected) {
    return pairedProducts
        - southExpected * pairedNorthPoints
        - northExpected * pairedSouthPoints
        + (double) pairs * southExpected * northExpected;
  }
}
