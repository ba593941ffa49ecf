package org.awale.engine.eval;

/**
 * One hidden layer over the {@link Features}. Each neuron is rectified and squared; the even ones
 * add to the output and the odd ones subtract. An output weight would fold into its neuron's
 * inputs, so there are none.
 */
public final class Network implements Evaluator {
  /** The weight that stands for 1. */
  public static final int WEIGHT_SCALE = 1024;

  /** The largest weight for which no board can overflow a 16-bit neuron. */
  public static final int MAX_WEIGHT = Short.MAX_VALUE / Features.ACTIVE;

  /** The width is a multiple of this, the neurons in the widest vector. */
  public static final int LANES = 32;

  private static final int OUTPUT_SHIFT = 2 * Integer.numberOfTrailingZeros(WEIGHT_SCALE);

  private final short[][] weights;
  private final int[][] rows = new int[Features.KEY_LIMIT][];

  /** Takes over the weights: for each input, one for each neuron. */
  public Network(short[][] weights) {
    this.weights = weights;
    int[][] packed = new int[Features.COUNT][];
    for (int input = 0; input < Features.COUNT; input++) {
      packed[input] = Kernel.pack(weights[input]);
    }
    Features.forEachKey(key -> rows[key] = sum(packed, Features.inputs(key)));
  }

  /** The number of neurons. */
  public int width() {
    return weights[0].length;
  }

  public int weight(int input, int neuron) {
    return weights[input][neuron];
  }

  @Override
  public int evaluate(long own, long opp) {
    int phase = Features.phaseKey(own, opp);
    long output =
        Kernels.current()
            .forward(
                rows[Features.pairKey(phase, 0, own)],
                rows[Features.pairKey(phase, 1, own >>> 16)],
                rows[Features.pairKey(phase, 2, own >>> 32)],
                rows[Features.pairKey(phase, 3, opp)],
                rows[Features.pairKey(phase, 4, opp >>> 16)],
                rows[Features.pairKey(phase, 5, opp >>> 32)],
                rows[Features.sumsKey(phase, own, opp)],
                rows[Features.threatKey(phase, 0, own, opp)],
                rows[Features.threatKey(phase, 1, opp, own)]);
    return (int) ((output * SEED) >> OUTPUT_SHIFT);
  }

  private static int[] sum(int[][] packed, int[] inputs) {
    int[] sum = packed[inputs[0]].clone();
    for (int n = 1; n < inputs.length; n++) {
      add(sum, packed[inputs[n]]);
    }
    return sum;
  }

  private static void add(int[] sum, int[] row) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += row[i];
    }
  }
}
