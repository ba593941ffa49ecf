package org.awale.referee.stats;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The sandwich from the whole inverse.
 *
 * <p>The algebra is our own for its speed: under the launcher's compiler, Hipparchus and EJML take
 * over a second for the inverse of 1,000 players alone. All of it is {@link #subtractRows}.
 */
final class ExactSandwich implements Sandwich {
  /** Each index's row and column in the matrices below. */
  private final int[] places;

  /** H⁻¹. */
  private final double[][] bread;

  /** -LH⁻¹, where M = L + Lᵀ. A triangle of M takes half the work of the whole. */
  private final double[][] halfFilled;

  ExactSandwich(SymmetricMatrix information, SymmetricMatrix scatter, int[] rated) {
    places = busiestFirst(information);
    bread = lowerTriangle(information);
    factor(bread);
    invertFactor(bread);
    for (double[] row : bread) {
      double mean = Arrays.stream(rated).mapToDouble(i -> row[places[i]]).average().orElse(0);
      Arrays.stream(rated).forEach(i -> row[places[i]] -= mean);
    }
    halfFilled = lowerTriangle(scatter);
    for (int row = 0; row < bread.length; row++) {
      double[] weights = halfFilled[row];
      weights[row] /= 2;
      halfFilled[row] = new double[bread.length];
      subtractRows(halfFilled[row], bread.length, weights, bread);
    }
  }

  @Override
  public double covariance(int index, int other) {
    int a = places[index];
    int b = places[other];
    double sum = 0;
    for (int row = 0; row < bread.length; row++) {
      sum -= bread[row][a] * halfFilled[row][b] + bread[row][b] * halfFilled[row][a];
    }
    return sum;
  }

  /**
   * Rows are eliminated from the last, and each links all its neighbours. So a ladder's students go
   * before its rungs, and the factor stays sparse.
   */
  private static int[] busiestFirst(SymmetricMatrix matrix) {
    int[] links = new int[matrix.columns.length];
    for (int row = 0; row < links.length; row++) {
      links[row] += matrix.columns[row].length;
      for (int column : matrix.columns[row]) {
        links[column]++;
      }
    }
    List<Integer> order =
        IntStream.range(0, links.length)
            .boxed()
            .sorted(Comparator.comparing(i -> -links[i]))
            .toList();
    int[] places = new int[links.length];
    for (int place = 0; place < places.length; place++) {
      places[order.get(place)] = place;
    }
    return places;
  }

  private double[][] lowerTriangle(SymmetricMatrix matrix) {
    double[][] rows = new double[places.length][places.length];
    for (int row = 0; row < places.length; row++) {
      int place = places[row];
      rows[place][place] = matrix.diagonal[row];
      for (int k = 0; k < matrix.columns[row].length; k++) {
        int other = places[matrix.columns[row][k]];
        rows[Math.max(place, other)][Math.min(place, other)] = matrix.values[row][k];
      }
    }
    return rows;
  }

  /** Turns a lower triangle into the L and D of LᵀDL. */
  private static void factor(double[][] rows) {
    double[] weights = new double[rows.length];
    for (int pivot = rows.length - 1; pivot >= 0; pivot--) {
      for (int k = pivot + 1; k < rows.length; k++) {
        weights[k] = rows[k][pivot] * rows[k][k];
      }
      double[] row = rows[pivot];
      subtractRows(row, pivot + 1, weights, rows);
      for (int k = 0; k < pivot; k++) {
        row[k] /= row[pivot];
      }
    }
  }

  /** Takahashi's recurrence: each row of the inverse is a combination of those above it. */
  private static void invertFactor(double[][] rows) {
    for (int pivot = 0; pivot < rows.length; pivot++) {
      double[] row = rows[pivot];
      double[] multipliers = Arrays.copyOf(row, pivot);
      Arrays.fill(row, 0, pivot, 0);
      subtractRows(row, pivot, multipliers, rows);
      row[pivot] = 1 / row[pivot];
      for (int k = 0; k < pivot; k++) {
        row[pivot] -= multipliers[k] * row[k];
        rows[k][pivot] = row[k];
      }
    }
  }

  /** Subtracts a weighted sum of rows from the start of a vector. Zero weights cost nothing. */
  private static void subtractRows(double[] target, int length, double[] weights, double[][] rows) {
    int[] used = new int[weights.length];
    int count = 0;
    for (int k = 0; k < weights.length; k++) {
      if (weights[k] != 0) {
        used[count++] = k;
      }
    }
    // Four rows to a pass, since the launcher's compiler unrolls nothing.
    int k = 0;
    for (; k + 4 <= count; k += 4) {
      double[] a = rows[used[k]];
      double[] b = rows[used[k + 1]];
      double[] c = rows[used[k + 2]];
      double[] d = rows[used[k + 3]];
      double ofA = weights[used[k]];
      double ofB = weights[used[k + 1]];
      double ofC = weights[used[k + 2]];
      double ofD = weights[used[k + 3]];
      for (int i = 0; i < length; i++) {
        target[i] -= ofA * a[i] + ofB * b[i] + ofC * c[i] + ofD * d[i];
      }
    }
    for (; k < count; k++) {
      double[] row = rows[used[k]];
      double weight = weights[used[k]];
      for (int i = 0; i < length; i++) {
        target[i] -= weight * row[i];
      }
    }
  }
}
