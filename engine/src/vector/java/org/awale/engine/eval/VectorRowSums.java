package org.awale.engine.eval;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The sums for vectors of 128 or 256 bits. Only {@link VectorModule} may load it. */
final class VectorRowSums implements RowSums {
  private static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.vectorBitSize() < 256 ? FloatVector.SPECIES_128 : FloatVector.SPECIES_256;
  private static final int STEP = FLOATS.length();

  @Override
  public void gather(float[][] rows, float[] sum) {
    Arrays.fill(sum, 0);
    int next = 0;
    // Java 17 boxes a vector that an inner loop carries along, so six rows are written out.
    for (; next + 6 <= rows.length; next += 6) {
      float[] a = rows[next];
      float[] b = rows[next + 1];
      float[] c = rows[next + 2];
      float[] d = rows[next + 3];
      float[] e = rows[next + 4];
      float[] f = rows[next + 5];
      for (int i = 0; i < sum.length; i += STEP) {
        FloatVector.fromArray(FLOATS, sum, i)
            .add(FloatVector.fromArray(FLOATS, a, i))
            .add(FloatVector.fromArray(FLOATS, b, i))
            .add(FloatVector.fromArray(FLOATS, c, i))
            .add(FloatVector.fromArray(FLOATS, d, i))
            .add(FloatVector.fromArray(FLOATS, e, i))
            .add(FloatVector.fromArray(FLOATS, f, i))
            .intoArray(sum, i);
      }
    }
    for (; next < rows.length; next++) {
      float[] row = rows[next];
      for (int i = 0; i < sum.length; i += STEP) {
        FloatVector.fromArray(FLOATS, sum, i).add(FloatVector.fromArray(FLOATS, row, i)).intoArray(sum, i);
      }
    }
  }

  @Override
  public void scatter(float[] row, float[][] rows) {
    for (int i = 0; i < row.length; i += 4 * STEP) {
      FloatVector a = FloatVector.fromArray(FLOATS, row, i);
      FloatVector b = FloatVector.fromArray(FLOATS, row, i + STEP);
      FloatVector c = FloatVector.fromArray(FLOATS, row, i + 2 * STEP);
      FloatVector d = FloatVector.fromArray(FLOATS, row, i + 3 * STEP);
      for (float[] sum : rows) {
        FloatVector.fromArray(FLOATS, sum, i).add(a).intoArray(sum, i);
        FloatVector.fromArray(FLOATS, sum, i + STEP).add(b).intoArray(sum, i + STEP);
        FloatVector.fromArray(FLOATS, sum, i + 2 * STEP).add(c).intoArray(sum, i + 2 * STEP);
        FloatVector.fromArray(FLOATS, sum, i + 3 * STEP).add(d).intoArray(sum, i + 3 * STEP);
      }
    }
  }
}
