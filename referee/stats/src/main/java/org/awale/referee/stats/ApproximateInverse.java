package org.awale.referee.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.BlockRealMatrix;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;

/**
 * The inverse of a fit's information, at a cost that follows the pairings. The whole inverse of a
 * league's term would take gigabytes.
 *
 * <p>Scaled to a diagonal of ones, the information is I − N, and its inverse is I + N + N² + N³(I −
 * N)⁻¹. The first three terms are summed exactly: they are a player's own luck, and that of its
 * opponents. The last is the error that many players share, as when a whole class is rated too
 * high. It lies in a few directions, which Lanczos's method finds. For a field no larger than their
 * number, all is exact.
 */
final class ApproximateInverse {
  private static final int MOST_DIRECTIONS = 32;

  /** What is left of a unit vector when rounding is all that remains of it. */
  private static final double NOTHING = 1e-9;

  private final double[] scales;
  private final SymmetricMatrix links;

  /** The diagonal of N². */
  private final double[] throughOpponents;

  /** The last term is the product of these two, which have a row for each player. */
  private final RealMatrix left;

  private final RealMatrix right;

  ApproximateInverse(SymmetricMatrix information) {
    scales = Arrays.stream(information.diagonal).map(entry -> 1 / Math.sqrt(entry)).toArray();
    links = new SymmetricMatrix(information.columns);
    throughOpponents = new double[scales.length];
    for (int row = 0; row < scales.length; row++) {
      for (int at = 0; at < links.columns[row].length; at++) {
        int column = links.columns[row][at];
        double link = -information.values[row][at] * scales[row] * scales[column];
        links.values[row][at] = link;
        throughOpponents[row] += link * link;
        throughOpponents[column] += link * link;
      }
    }
    List<RealVector> directions = new ArrayList<>();
    RealMatrix small = findDirections(directions);
    RealMatrix identity = MatrixUtils.createRealIdentityMatrix(directions.size());
    left =
        new BlockRealMatrix(directions.stream().map(RealVector::toArray).toArray(double[][]::new))
            .transpose();
    // Hipparchus multiplies quickly only two matrices that are both in blocks.
    BlockRealMatrix remainder =
        new BlockRealMatrix(MatrixUtils.inverse(identity.subtract(small)).getData());
    right = left.multiply(small.multiply(small).multiply(small).multiply(remainder));
  }

  int size() {
    return scales.length;
  }

  double get(int player, int other) {
    double near =
        player == other
            ? 1 + throughOpponents[player]
            : links.get(player, other)
                + IntStream.range(0, size())
                    .mapToDouble(third -> links.get(player, third) * links.get(other, third))
                    .sum();
    double shared = left.getRowVector(player).dotProduct(right.getRowVector(other));
    return scales[player] * scales[other] * (near + shared);
  }

  RealVector times(RealVector vector) {
    RealVector scale = new ArrayRealVector(scales);
    RealVector scaled = vector.ebeMultiply(scale);
    RealVector near = scaled.add(links.operate(scaled.add(links.operate(scaled))));
    return near.add(left.operate(right.preMultiply(scaled))).ebeMultiply(scale);
  }

  /** Fills in orthonormal directions, and returns N as it acts on them. */
  private RealMatrix findDirections(List<RealVector> directions) {
    int count = Math.min(size(), MOST_DIRECTIONS);
    RealMatrix small = new BlockRealMatrix(count, count);
    // Seeded, so that the same results always give the same digits.
    Random random = new Random(0);
    RealVector next = new ArrayRealVector(size());
    for (int k = 0; k < count; k++) {
      while (removeDirections(next, directions) < NOTHING) {
        next = new ArrayRealVector(random.doubles(size()).toArray());
      }
      next.unitize();
      directions.add(next);
      next = links.operate(next);
      for (int l = Math.max(0, k - 1); l <= k; l++) {
        small.setEntry(k, l, next.dotProduct(directions.get(l)));
        small.setEntry(l, k, small.getEntry(k, l));
      }
    }
    return small;
  }

  /** Returns the length of what is left of the vector. */
  private static double removeDirections(RealVector vector, List<RealVector> directions) {
    // Most of the vector cancels, and the second pass removes what rounding has left.
    for (int pass = 0; pass < 2; pass++) {
      directions.forEach(known -> vector.combineToSelf(1, -known.dotProduct(vector), known));
    }
    return vector.getNorm();
  }
}
