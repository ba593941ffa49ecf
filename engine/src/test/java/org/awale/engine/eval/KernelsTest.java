package org.awale.engine.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;

class KernelsTest {
  @Test
  void theVectorKernelAgreesWithThePlainOne() throws ReflectiveOperationException {
    assumeTrue(
        Object.class.getModule().isExported("jdk.internal.module", Kernels.class.getModule()),
        "the JVM needs --add-exports=java.base/jdk.internal.module=ALL-UNNAMED");
    Kernel vector = Kernels.loadVectorKernel();
    Random random = new Random(1);
    for (int width = Network.LANES; width <= 512; width += Network.LANES) {
      int[][] rows = new int[Features.KEYS_PER_BOARD][];
      for (int row = 0; row < rows.length; row++) {
        short[] weights = new short[width];
        for (int neuron = 0; neuron < width; neuron++) {
          weights[neuron] = (short) random.nextInt(-Network.MAX_WEIGHT, Network.MAX_WEIGHT);
        }
        rows[row] = Kernel.pack(weights);
      }
      assertThat(forward(vector, rows)).isEqualTo(forward(new PlainKernel(), rows));
    }
  }

  private static int forward(Kernel kernel, int[][] r) {
    return kernel.forward(r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7], r[8]);
  }
}
