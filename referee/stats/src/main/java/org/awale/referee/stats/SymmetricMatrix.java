package org.awale.referee.stats;

import java.util.Arrays;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealLinearOperator;
import org.hipparchus.linear.RealVector;

/** A sparse symmetric matrix: its diagonal, and each row's entries to the left of that. */
final class SymmetricMatrix implements RealLinearOperator {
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

  double get(int row, int column) {
    if (row <= column) {
      return row == column ? diagonal[row] : get(column, row);
    }
    // A row without gaps needs no search.
    int place = columns[row].length == row ? column : Arrays.binarySearch(columns[row], column);
    return place < 0 ? 0 : values[row][place];
  }

  /** Sets the evidence about the difference between a player and its opponent at some place. */
  void link(int player, int place, double weight) {
    values[player][place] = -weight;
    diagonal[player] += weight;
    diagonal[columns[player][place]] += weight;
  }

  @Override
  public int getRowDimension() {
    return diagonal.length;
  }

  @Override
  public int getColumnDimension() {
    return diagonal.length;
  }

  @Override
  public RealVector operate(RealVector factor) {
    double[] vector = factor.toArray();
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
    return new ArrayRealVector(product, false);
  }
}
