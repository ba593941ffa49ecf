package org.awale.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class KernelsTest {
  @Test
  void theVectorKernelOfPairsAgreesWithThePlainOne() {
    PairKernel vector = vector(PairKernel.class);
    Random random = new Random(1);
    for (int width = PairNetwork.LANES; width <= 512; width += PairNetwork.LANES) {
      int[][] rows = new int[PairFeatures.KEYS_PER_BOARD][];
      for (int row = 0; row < rows.length; row++) {
        short[] weights = new short[width];
        for (int neuron = 0; neuron < width; neuron++) {
          weights[neuron] = (short) random.nextInt(-PairNetwork.MAX_WEIGHT, PairNetwork.MAX_WEIGHT);
        }
        rows[row] = PairKernel.pack(weights);
      }
      assertThat(forward(vector, rows)).isEqualTo(forward(new PlainPairKernel(), rows));
    }
  }

  @Test
  void theVectorKernelOfPatternsAgreesWithThePlainOne() {
    PatternKernel vector = vector(PatternKernel.class);
    Random random = new Random(1);
    for (int length = PatternKernel.VECTOR_INTS;
        length <= 256;
        length += PatternKernel.VECTOR_INTS) {
      int[] rows = random.ints(40L * length).toArray();
      int[] inputs = random.ints(PatternFeatures.ACTIVE, 0, 40).toArray();
      assertThat(vector.forward(rows, length, inputs))
          .isEqualTo(new PlainPatternKernel().forward(rows, length, inputs));
    }
  }

  @Test
  void theVectorSumsRoundAsThePlainOnesDo() {
    for (int count : new int[] {1, 6, 7, 18}) {
      assertThat(gatherAndScatter(vector(RowSums.class), count))
          .isDeepEqualTo(gatherAndScatter(new PlainRowSums(), count));
    }
  }

  private static float[][] gatherAndScatter(RowSums sums, int count) {
    Random random = new Random(1);
    float[][] rows = new float[count][3 * Network.LANES];
    for (float[] row : rows) {
      for (int i = 0; i < row.length; i++) {
        row[i] = (float) random.nextGaussian();
      }
    }
    float[] sum = rows[0].clone();
    sums.gather(rows, sum);
    sums.scatter(sum, rows);
    return rows;
  }

  private static <K> K vector(Class<K> kind) {
    return VectorModule.implementation(kind).orElseThrow();
  }

  private static int forward(PairKernel kernel, int[][] r) {
    return kernel.forward(r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7], r[8]);
  }
}
