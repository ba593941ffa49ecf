package org.awale.referee.stats;

/** A distribution over the five scores of a pair: 0, ¼, ½, ¾ and 1. */
final class PairScores {
  static final int OUTCOMES = 5;

  private final double[] shares = new double[OUTCOMES];

  /** Takes weights in any unit, from two losses to two wins. */
  PairScores(double... weights) {
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    for (int i = 0; i < OUTCOMES; i++) {
      shares[i] = weights[i] / total;
    }
  }

  static double score(int outcome) {
    return outcome / (OUTCOMES - 1.0);
  }

  double share(int outcome) {
    return shares[outcome];
  }

  double mean() {
    double mean = 0;
    for (int i = 0; i < OUTCOMES; i++) {
      mean += shares[i] * score(i);
    }
    return mean;
  }

  double variance() {
    double mean = mean();
    double variance = 0;
    for (int i = 0; i < OUTCOMES; i++) {
      variance += shares[i] * (score(i) - mean) * (score(i) - mean);
    }
    return variance;
  }

  /** Returns the largest difference between the two distributions' shares of an outcome. */
  double distance(PairScores other) {
    double distance = 0;
    for (int i = 0; i < OUTCOMES; i++) {
      distance = Math.max(distance, Math.abs(shares[i] - other.shares[i]));
    }
    return distance;
  }
}
