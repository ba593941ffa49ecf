package org.awale.engine.eval;

/** The kernel that works on any JVM. */
final class PlainPatternKernel implements PatternKernel {
  @Override
  public long forward(int[] rows, int rowLength, int[] inputs) {
    int error = 0;
    int value = 0;
    for (int i = 0; i < rowLength; i += 4) {
      int a = PairKernel.SIGNS;
      int b = PairKernel.SIGNS;
      int c = PairKernel.SIGNS;
      int d = PairKernel.SIGNS;
      for (int input : inputs) {
        int at = input * rowLength + i;
        a += rows[at];
        b += rows[at + 1];
        c += rows[at + 2];
        d += rows[at + 3];
      }
      int even = square(a) + square(b) + square(c) + square(d);
      int odd = square(a >>> 16) + square(b >>> 16) + square(c >>> 16) + square(d >>> 16);
      if (i < ERROR_INTS) {
        error += even - odd;
      } else {
        value += even - odd;
      }
    }
    return PatternKernel.outputs(error, value);
  }

  /** The output of the lower half's neuron, whose top bit is set if it is positive. */
  private static int square(int pair) {
    int rectified = pair & 0x7FFF & ((pair << 16) >> 31);
    return rectified * rectified;
  }
}
