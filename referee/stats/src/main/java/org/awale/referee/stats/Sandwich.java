package org.awale.referee.stats;

import java.util.Arrays;

/**
 * The covariance H⁻¹MH⁻¹ of a fit with the information H and the scatter M. Games tell only
 * differences, so the error of each player who has a game is taken from that of their mean.
 */
interface Sandwich {
  /** The pairings of a round robin of 550, whose exact sandwich takes about half a second. */
  int MOST_EXACT_PAIRINGS = 150_000;

  static Sandwich of(SymmetricMatrix information, SymmetricMatrix scatter, int[] rated) {
    if (Arrays.stream(rated).map(i -> information.columns[i].length).sum() > MOST_EXACT_PAIRINGS) {
      ApproximateSandwich approximate = new ApproximateSandwich(information, scatter, rated);
      if (approximate.isAccurate()) {
        return approximate;
      }
    }
    return new ExactSandwich(information, scatter, rated);
  }

  double covariance(int index, int other);
}
