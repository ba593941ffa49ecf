package org.awale.engine.eval;

/** The kernel that works on any JVM. */
final class PlainPatternKernel implements PatternKernel {
  @Override
  public long forward(int[] rows, int rowLength, int[] inputs) {
    int error = 0;
    int value = 0;
    for (int i = 0; i < rowLength; i += 2) {
      int firstEven = 0;
      int firstOdd = 0;
      int secondEven = 0;
      int secondOdd = 0;
      for (int input : inputs) {
        int first = rows[input * rowLength + i];
        int second = rows[input * rowLength + i + 1];
        firstEven += first & EVEN_BYTES;
        firstOdd += (first >>> Byte.SIZE) & EVEN_BYTES;
        secondEven += second & EVEN_BYTES;
        secondOdd += (second >>> Byte.SIZE) & EVEN_BYTES;
      }
      int output =
          squares(firstEven) + squares(secondEven) - squares(firstOdd) - squares(secondOdd);
      if (i < ERROR_INTS) {
        error += output;
      } else {
        value += output;
      }
    }
    return PatternKernel.outputs(error, value);
  }

  /** The outputs of the two neurons whose sums an {@code int} holds. */
  private static int squares(int sums) {
    int low = Math.max(0, (sums & 0xFFFF) - BIAS_OF_SUM);
    int high = Math.max(0, (sums >>> Short.SIZE) - BIAS_OF_SUM);
    return low * low + high * high;
  }
}
