package org.awale.engine.eval;

import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** The kernel for the processor's widest vectors. Only {@link VectorModule} may load it. */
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
    IntVector mask = IntVector.broadcast(INTS, EVEN_BYTES);
    IntVector all = IntVector.zero(INTS);
    int error = 0;
    for (int i = 0; i < rowLength; i += INTS.length()) {
      IntVector a = IntVector.fromArray(INTS, rows, inputs[0] * rowLength + i);
      IntVector b = IntVector.fromArray(INTS, rows, inputs[1] * rowLength + i);
      IntVector c = IntVector.fromArray(INTS, rows, inputs[2] * rowLength + i);
      IntVector d = IntVector.fromArray(INTS, rows, inputs[3] * rowLength + i);
      IntVector e = IntVector.fromArray(INTS, rows, inputs[4] * rowLength + i);
      IntVector f = IntVector.fromArray(INTS, rows, inputs[5] * rowLength + i);
      IntVector g = IntVector.fromArray(INTS, rows, inputs[6] * rowLength + i);
      IntVector h = IntVector.fromArray(INTS, rows, inputs[7] * rowLength + i);
      IntVector j = IntVector.fromArray(INTS, rows, inputs[8] * rowLength + i);
      IntVector k = IntVector.fromArray(INTS, rows, inputs[9] * rowLength + i);
      IntVector m = IntVector.fromArray(INTS, rows, inputs[10] * rowLength + i);
      IntVector n = IntVector.fromArray(INTS, rows, inputs[11] * rowLength + i);
      IntVector p = IntVector.fromArray(INTS, rows, inputs[12] * rowLength + i);
      IntVector q = IntVector.fromArray(INTS, rows, inputs[13] * rowLength + i);
      IntVector r = IntVector.fromArray(INTS, rows, inputs[14] * rowLength + i);
      IntVector s = IntVector.fromArray(INTS, rows, inputs[15] * rowLength + i);
      IntVector t = IntVector.fromArray(INTS, rows, inputs[16] * rowLength + i);
      IntVector u = IntVector.fromArray(INTS, rows, inputs[17] * rowLength + i);
      IntVector even =
          a.and(mask).add(b.and(mask)).add(c.and(mask)).add(d.and(mask))
              .add(e.and(mask)).add(f.and(mask)).add(g.and(mask)).add(h.and(mask))
              .add(j.and(mask)).add(k.and(mask)).add(m.and(mask)).add(n.and(mask))
              .add(p.and(mask)).add(q.and(mask)).add(r.and(mask)).add(s.and(mask))
              .add(t.and(mask)).add(u.and(mask));
      IntVector shifted =
          a.lanewise(LSHR, 8).add(b.lanewise(LSHR, 8)).add(c.lanewise(LSHR, 8))
              .add(d.lanewise(LSHR, 8)).add(e.lanewise(LSHR, 8)).add(f.lanewise(LSHR, 8))
              .add(g.lanewise(LSHR, 8)).add(h.lanewise(LSHR, 8)).add(j.lanewise(LSHR, 8))
              .add(k.lanewise(LSHR, 8)).add(m.lanewise(LSHR, 8)).add(n.lanewise(LSHR, 8))
              .add(p.lanewise(LSHR, 8)).add(q.lanewise(LSHR, 8)).add(r.lanewise(LSHR, 8))
              .add(s.lanewise(LSHR, 8)).add(t.lanewise(LSHR, 8)).add(u.lanewise(LSHR, 8));
      // The third bytes were left in the shifted rows, and their sum is known.
      IntVector third = even.lanewise(LSHR, 16);
      IntVector odd = shifted.sub(third.lanewise(LSHL, 8));
      IntVector n0 = even.and(0xFFFF).sub(BIAS_OF_SUM).max(0);
      IntVector n1 = odd.and(0xFFFF).sub(BIAS_OF_SUM).max(0);
      IntVector n2 = third.sub(BIAS_OF_SUM).max(0);
      IntVector n3 = odd.lanewise(LSHR, 16).sub(BIAS_OF_SUM).max(0);
      IntVector outputs = n0.sub(n1).mul(n0.add(n1)).add(n2.sub(n3).mul(n2.add(n3)));
      all = all.add(outputs);
      if (i == 0) {
        error = outputs.and(IntVector.fromArray(INTS, ERROR_LANES, 0)).reduceLanes(ADD);
      }
    }
    return PatternKernel.outputs(error, all.reduceLanes(ADD) - error);
  }
}
