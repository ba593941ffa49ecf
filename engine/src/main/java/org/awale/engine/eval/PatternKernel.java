package org.awale.engine.eval;

/**
 * The arithmetic of a {@link PatternNetwork}. Its neurons are packed as for a {@link PairKernel}.
 * Every implementation gives the same numbers.
 */
interface PatternKernel {

  /** The {@code int}s at the start of a row that hold the neurons of the error. */
  int ERROR_INTS = PatternNetwork.ERROR_NEURONS / 2;

  /** Adds up the rows of some inputs, and returns the neurons' {@link #outputs}. */
  long forward(int[] rows, int rowLength, int[] inputs);

  static long outputs(int error, int value) {
    return ((long) error << Integer.SIZE) | Integer.toUnsignedLong(value);
  }
}
