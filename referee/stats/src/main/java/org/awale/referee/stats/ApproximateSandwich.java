package org.awale.referee.stats;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealVector;

/**
 * The sandwich of a field in which a rating's error is nearly all the player's own luck. It is H⁻¹
 * times the field's scatter, corrected for the scatter of the player and its opponents.
 */
final class ApproximateSandwich implements Sandwich {
  /** The most that others' errors may add to a player's variance. */
  private static final double MOST_FROM_OTHERS = 0.05;

  private final SymmetricMatrix information;
  private final SymmetricMatrix scatter;
  private final ApproximateInverse inverse;
  private final double fieldFactor;

  /** Each index's weight in the mean, its covariance with the mean, and the mean's variance. */
  private final RealVector weights;

  private final RealVector withMean;
  private final double ofMean;

  ApproximateSandwich(SymmetricMatrix information, SymmetricMatrix scatter, int[] rated) {
    this.information = information;
    this.scatter = scatter;
    inverse = new ApproximateInverse(information);
    fieldFactor =
        Arrays.stream(rated).mapToDouble(i -> scatter.diagonal[i] / information.diagonal[i]).sum()
            / rated.length;
    weights = new ArrayRealVector(inverse.size());
    Arrays.stream(rated).forEach(player -> weights.setEntry(player, 1.0 / rated.length));
    withMean = inverse.times(weights);
    ofMean = weights.dotProduct(withMean);
  }

  boolean isAccurate() {
    return IntStream.range(0, inverse.size())
        .allMatch(i -> Math.abs(fromMean(i, i) * information.diagonal[i] - 1) < MOST_FROM_OTHERS);
  }

  @Override
  public double covariance(int index, int other) {
    double excess =
        index == other
            ? excess(index, index) + throughOpponents(index)
            : excess(index, other)
                + excess(index, index) * follows(index, other)
                + excess(other, other) * follows(other, index);
    return fieldFactor * fromMean(index, other)
        + fromMean(index, index) * excess * fromMean(other, other);
  }

  /** Returns the scatter beyond that which the field's factor gives. */
  private double excess(int index, int other) {
    return scatter.get(index, other) - fieldFactor * information.get(index, other);
  }

  /** Returns the share of a player's error that passes to an opponent. */
  private double follows(int opponent, int player) {
    return -information.get(opponent, player) / information.diagonal[opponent];
  }

  /** Returns what a player's opponents add to its excess, as they follow its error. */
  private double throughOpponents(int player) {
    double sum = 0;
    for (int opponent = 0; opponent < inverse.size(); opponent++) {
      double share = opponent == player ? 0 : follows(opponent, player);
      if (share != 0) {
        sum += share * (2 * excess(player, opponent) + share * excess(opponent, opponent));
      }
    }
    return sum;
  }

  /** Returns an entry of H⁻¹, for errors that are taken from the mean's. */
  private double fromMean(int index, int other) {
    double indexIsRated = Math.signum(weights.getEntry(index));
    double otherIsRated = Math.signum(weights.getEntry(other));
    return inverse.get(index, other)
        - indexIsRated * withMean.getEntry(other)
        - otherIsRated * withMean.getEntry(index)
        + indexIsRated * otherIsRated * ofMean;
  }
}
