package org.awale.engine.eval;

/**
 * The two loops in which a fit spends its time. The rows have one length, a multiple of {@link
 * Network#LANES}. Every implementation adds in the same order, and so gives the same numbers.
 */
public interface RowSums {
  /** The fastest that this JVM has, once it has run for a second. */
  static RowSums fastest() {
    return VectorModule.implementation(RowSums.class).orElseGet(PlainRowSums::new);
  }

  /** Writes the sum of some rows. */
  void gather(float[][] rows, float[] sum);

  /** Adds one row to each of some rows. */
  void scatter(float[] row, float[][] rows);
}
