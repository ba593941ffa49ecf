package org.awale.engine.eval;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The kernel for the processor's widest vectors. Only {@link VectorModule} may load it. */
final class VectorPairKernel implements PairKernel {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

  @Override
  public int forward(int[] a, int[] b, int[] c, int[] d, int[] e, int[] f, int[] g, int[] h, int[] k) {
    IntVector output = IntVector.zero(INTS);
    for (int i = 0; i < a.length; i += INTS.length()) {
      IntVector sums =
          IntVector.fromArray(INTS, a, i)
              .add(IntVector.fromArray(INTS, b, i))
              .add(IntVector.fromArray(INTS, c, i))
              .add(IntVector.fromArray(INTS, d, i))
              .add(IntVector.fromArray(INTS, e, i))
              .add(IntVector.fromArray(INTS, f, i))
              .add(IntVector.fromArray(INTS, g, i))
              .add(IntVector.fromArray(INTS, h, i))
              .add(IntVector.fromArray(INTS, k, i))
              .add(SIGNS);
      IntVector positive = sums.and(SIGNS);
      IntVector rectified = sums.and(positive.sub(positive.lanewise(VectorOperators.LSHR, 15)));
      IntVector even = rectified.and(0xFFFF);
      IntVector odd = rectified.lanewise(VectorOperators.LSHR, 16);
      output = output.add(even.sub(odd).mul(even.add(odd)));
    }
    return output.reduceLanes(VectorOperators.ADD);
  }
}
