package org.awale.engine.eval;

import java.util.Arrays;

/** The sums that work on any JVM. */
final class PlainRowSums implements RowSums {
  @Override
  public void gather(float[][] rows, float[] sum) {
    Arrays.fill(sum, 0);
    for (float[] row : rows) {
      add(row, sum);
    }
  }

  @Override
  public void scatter(float[] row, float[][] rows) {
    for (float[] sum : rows) {
      add(row, sum);
    }
  }

  private static void add(float[] row, float[] sum) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += row[i];
    }
  }
}
