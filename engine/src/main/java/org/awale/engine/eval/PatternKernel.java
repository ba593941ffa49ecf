package org.awale.engine.eval;

/**
 * The arithmetic of a {@link PatternNetwork}. An {@code int} holds four weights, the first lowest,
 * since the search waits more for memory than for sums. Every implementation gives the same
 * numbers.
 */
interface PatternKernel {
  /** Added to each weight, so that bytes can be summed side by side with no sign to extend. */
  int BIAS = 128;

  int BIAS_OF_SUM = BIAS * PatternFeatures.ACTIVE;
  int EVEN_BYTES = 0x00FF_00FF;

  /** A row's length is a multiple of this, the {@code int}s in the widest vector. */
  int VECTOR_INTS = 16;

  /** The {@code int}s at the start of a row that hold the neurons of the error. */
  int ERROR_INTS = PatternNetwork.ERROR_NEURONS / Integer.BYTES;

  /** Adds up the rows of some inputs, and returns the neurons' {@link #outputs}. */
  long forward(int[] rows, int rowLength, int[] inputs);

  static long outputs(int error, int value) {
    return ((long) error << Integer.SIZE) | Integer.toUnsignedLong(value);
  }
}
