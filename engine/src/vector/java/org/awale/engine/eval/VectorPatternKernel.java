package org.awale.engine.eval;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The kernel for the processor's widest vectors. Only {@link Kernels} may load it. */
final class VectorPatternKernel implements PatternKernel {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

  /** All ones in the lanes of the error. */
  private static final int[] ERROR_LANES = new int[Network.LANES];

  static {
    for (int lane = 0; lane < ERROR_INTS; lane++) {
      ERROR_LANES[lane] = -1;
    }
  }

  // The rows are written out, since Java 17 boxes a vector that an inner loop carries along.
  @Override
  public long forward(int[] rows, int rowLength, int[] inputs) {
    int a = inputs[0] * rowLength;
    int b = inputs[1] * rowLength;
    int c = inputs[2] * rowLength;
    int d = inputs[3] * rowLength;
    int e = inputs[4] * rowLength;
    int f = inputs[5] * rowLength;
    int g = inputs[6] * rowLength;
    int h = inputs[7] * rowLength;
    int j = inputs[8] * rowLength;
    int k = inputs[9] * rowLength;
    int m = inputs[10] * rowLength;
    int n = inputs[11] * rowLength;
    int p = inputs[12] * rowLength;
    int q = inputs[13] * rowLength;
    int r = inputs[14] * rowLength;
    int s = inputs[15] * rowLength;
    int t = inputs[16] * rowLength;
    int u = inputs[17] * rowLength;
    IntVector all = IntVector.zero(INTS);
    int error = 0;
    for (int i = 0; i < rowLength; i += INTS.length()) {
      IntVector sums =
          IntVector.fromArray(INTS, rows, a + i)
              .add(IntVector.fromArray(INTS, rows, b + i))
              .add(IntVector.fromArray(INTS, rows, c + i))
              .add(IntVector.fromArray(INTS, rows, d + i))
              .add(IntVector.fromArray(INTS, rows, e + i))
              .add(IntVector.fromArray(INTS, rows, f + i))
              .add(IntVector.fromArray(INTS, rows, g + i))
              .add(IntVector.fromArray(INTS, rows, h + i))
              .add(IntVector.fromArray(INTS, rows, j + i))
              .add(IntVector.fromArray(INTS, rows, k + i))
              .add(IntVector.fromArray(INTS, rows, m + i))
              .add(IntVector.fromArray(INTS, rows, n + i))
              .add(IntVector.fromArray(INTS, rows, p + i))
              .add(IntVector.fromArray(INTS, rows, q + i))
              .add(IntVector.fromArray(INTS, rows, r + i))
              .add(IntVector.fromArray(INTS, rows, s + i))
              .add(IntVector.fromArray(INTS, rows, t + i))
              .add(IntVector.fromArray(INTS, rows, u + i))
              .add(PairKernel.SIGNS);
      IntVector even = sums.and(0xFFFF).sub(0x8000).max(0);
      IntVector odd = sums.lanewise(VectorOperators.LSHR, 16).sub(0x8000).max(0);
      IntVector outputs = even.sub(odd).mul(even.add(odd));
      all = all.add(outputs);
      if (i == 0) {
        error = outputs.and(IntVector.fromArray(INTS, ERROR_LANES, 0)).reduceLanes(VectorOperators.ADD);
      }
    }
    return PatternKernel.outputs(error, all.reduceLanes(VectorOperators.ADD) - error);
  }
}
