package org.awale.referee.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;

/**
 * The inverse of a fit's information, at a cost that follows the pairings. A whole term's inverse
 * would take gigabytes.
 *
 * <p>Scaled to a diagonal of ones, the information is I − N, and its inverse is I + N + N² + N³(I −
 * N)⁻¹. The first three terms are summed exactly: they are a player's own luck, and that of its
 * opponents. The last is the error that many players share, as when a whole class is rated too
 * high. It lies in a few directions, which Lanczos's method finds. For a field no larger than their
 * number, all is exact.
 */
final class Covariances {
  private static final int MOST_DIRECTIONS = 32;

  /** What is left of a unit vector when rounding is all that remains of it. */
  private static final double NOTHING = 1e-9;

  private final double[] scales;
  private final SymmetricMatrix links;

  /** The diagonal of N². */
  private final double[] throughOpponents;

  /** The last term is the product of these two, which have a row for each player. */
  private final double[][] left;

  private final double[][] right;

  Covariances(SymmetricMatrix information) {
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
    List<double[]> directions = new ArrayList<>();
    RealMatrix small = findDirections(directions);
    RealMatrix identity = MatrixUtils.createRealIdentityMatrix(directions.size());
    RealMatrix basis =
        MatrixUtils.createRealMatrix(directions.toArray(double[][]::new)).transpose();
    left = basis.getData();
    right =
        basis
            .multiply(small.power(3).multiply(MatrixUtils.inverse(identity.subtract(small))))
            .getData();
  }

  int size() {
    return scales.length;
  }

  double between(int player, int other) {
    double near =
        player == other
            ? 1 + throughOpponents[player]
            : links.get(player, other) + Vectors.dot(links.row(player), links.row(other));
    return scales[player] * scales[other] * (near + Vectors.dot(left[player], right[other]));
  }

  /** Fills in orthonormal directions, and returns N as it acts on them. */
  private RealMatrix findDirections(List<double[]> directions) {
    int count = Math.min(size(), MOST_DIRECTIONS);
    RealMatrix small = MatrixUtils.createRealMatrix(count, count);
    // Seeded, so that the same results always give the same digits.
    Random random = new Random(0);
    double[] next = new double[size()];
    for (int k = 0; k < count; k++) {
      while (!makeOrthonormal(next, directions)) {
        next = random.doubles(size()).toArray();
      }
      directions.add(next);
      next = links.times(next);
      for (int l = Math.max(0, k - 1); l <= k; l++) {
        small.setEntry(k, l, Vectors.dot(next, directions.get(l)));
        small.setEntry(l, k, small.getEntry(k, l));
      }
    }
    return small;
  }

  /** Returns false if the directions already span the vector. */
  private static boolean makeOrthonormal(double[] vector, List<double[]> directions) {
    // Most of the vector cancels, and the second pass removes what rounding has left.
    for (int pass = 0; pass < 2; pass++) {
      directions.forEach(known -> Vectors.addScaled(vector, -Vectors.dot(known, vector), known));
    }
    double length = Math.sqrt(Vectors.dot(vector, vector));
    if (length < NOTHING) {
      return false;
    }
    Vectors.scale(vector, 1 / length);
    return true;
  }
}
