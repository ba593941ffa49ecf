package org.awale.referee.stats;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Inverts a positive definite matrix at a cost that follows the nonzeros of its triangular factor.
 * Rows are eliminated from the last to the first, so that every loop runs over the start of a row.
 */
final class SparseInverse {
  private SparseInverse() {}

  static double[][] of(SymmetricMatrix matrix) {
    int size = matrix.size();
    int[] places = minimumDegreePlaces(matrix);
    double[][] rows = new double[size][size];
    for (int row = 0; row < size; row++) {
      int place = places[row];
      rows[place][place] = matrix.diagonal[row];
      for (int k = 0; k < matrix.columns[row].length; k++) {
        int other = places[matrix.columns[row][k]];
        rows[Math.max(place, other)][Math.min(place, other)] = matrix.values[row][k];
      }
    }
    factor(rows);
    invertFactor(rows);

    double[][] inverse = new double[size][];
    for (int row = 0; row < size; row++) {
      double[] permuted = rows[places[row]].clone();
      inverse[row] = rows[places[row]];
      for (int column = 0; column < size; column++) {
        inverse[row][column] = permuted[places[column]];
      }
    }
    return inverse;
  }

  /** Eliminating a row links all its neighbours, so the one with the fewest always goes next. */
  private static int[] minimumDegreePlaces(SymmetricMatrix matrix) {
    int size = matrix.size();
    BitSet[] neighbours = new BitSet[size];
    for (int row = 0; row < size; row++) {
      neighbours[row] = new BitSet(size);
      neighbours[row].set(row);
      for (int column : matrix.columns[row]) {
        neighbours[row].set(column);
        neighbours[column].set(row);
      }
    }
    int[] degrees = Arrays.stream(neighbours).mapToInt(BitSet::cardinality).toArray();
    int[] places = new int[size];
    for (int place = size - 1; place >= 0; place--) {
      int pivot = 0;
      for (int row = 1; row < size; row++) {
        pivot = degrees[row] < degrees[pivot] ? row : pivot;
      }
      places[pivot] = place;
      degrees[pivot] = Integer.MAX_VALUE;
      BitSet clique = neighbours[pivot];
      clique.clear(pivot);
      for (int row = clique.nextSetBit(0); row >= 0; row = clique.nextSetBit(row + 1)) {
        neighbours[row].or(clique);
        neighbours[row].clear(pivot);
        degrees[row] = neighbours[row].cardinality();
      }
    }
    return places;
  }

  /** Turns a lower triangle into the L and D of LᵀDL. */
  private static void factor(double[][] rows) {
    double[] weights = new double[rows.length];
    for (int pivot = rows.length - 1; pivot >= 0; pivot--) {
      for (int k = pivot + 1; k < rows.length; k++) {
        weights[k] = rows[k][pivot] * rows[k][k];
      }
      double[] row = rows[pivot];
      Vectors.subtractCombination(row, pivot + 1, weights, rows);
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
      Vectors.subtractCombination(row, pivot, multipliers, rows);
      row[pivot] = 1 / row[pivot] - Vectors.dot(multipliers, row);
      for (int k = 0; k < pivot; k++) {
        rows[k][pivot] = row[k];
      }
    }
  }
}
