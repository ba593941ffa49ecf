package org.awale.referee.stats;

import java.util.Arrays;

/** A sparse symmetric matrix: its diagonal, and each row's entries to the left of that. */
final class SymmetricMatrix {
  final double[] diagonal;
  final int[][] columns;
  final double[][] values;

  /** Takes the columns, in increasing order, at which each row may hold an entry. */
  SymmetricMatrix(int[][] columns) {
    this.columns = columns;
    diagonal = new double[columns.length];
    values = new double[columns.length][];
    Arrays.setAll(values, row -> new double[columns[row].length]);
  }

  int size() {
    return diagonal.length;
  }

  double get(int row, int column) {
    if (row == column) {
      return diagonal[row];
    }
    if (row < column) {
      return get(column, row);
    }
    // A row without gaps needs no search.
    int[] held = columns[row];
    int at =
        column < held.length && held[column] == column ? column : Arrays.binarySearch(held, column);
    return at < 0 ? 0 : values[row][at];
  }

  double[] row(int row) {
    double[] entries = new double[size()];
    for (int column = 0; column < entries.length; column++) {
      entries[column] = get(row, column);
    }
    return entries;
  }

  /** Sets the evidence about the difference between a player and its {@code k}th opponent. */
  void link(int player, int k, double weight) {
    values[player][k] = -weight;
    diagonal[player] += weight;
    diagonal[columns[player][k]] += weight;
  }

  double[] times(double[] vector) {
    double[] product = new double[vector.length];
    for (int row = 0; row < product.length; row++) {
      int[] at = columns[row];
      double[] entries = values[row];
      double own = vector[row];
      double sum = diagonal[row] * own;
      for (int k = 0; k < at.length; k++) {
        int column = at[k];
        double entry = entries[k];
        sum += entry * vector[column];
        product[column] += entry * own;
      }
      product[row] = sum;
    }
    return product;
  }

  /** Returns xᵀAx, at half the cost of a product. */
  double quadraticForm(double[] vector) {
    double form = 0;
    for (int row = 0; row < vector.length; row++) {
      int[] at = columns[row];
      double[] entries = values[row];
      double sum = 0;
      for (int k = 0; k < at.length; k++) {
        sum += entries[k] * vector[at[k]];
      }
      form += vector[row] * (2 * sum + diagonal[row] * vector[row]);
    }
    return form;
  }

  /** Applies Jacobi's preconditioner. */
  double[] divideByDiagonal(double[] vector) {
    double[] quotient = new double[vector.length];
    for (int i = 0; i < quotient.length; i++) {
      quotient[i] = vector[i] / diagonal[i];
    }
    return quotient;
  }
}
