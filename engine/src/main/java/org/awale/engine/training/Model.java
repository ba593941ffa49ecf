package org.awale.engine.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.awale.engine.eval.Features;
import org.awale.engine.eval.Network;

/**
 * A {@link Network} in floating point, for fitting; its unit is the seed. An input's weights are
 * the sum of its own row and one that it shares with the other phases, so that each phase learns
 * from all. The loops are kept simple enough for the JIT to vectorize.
 */
final class Model {
  /** A row for each input, and then the shared ones. */
  static final int ROWS = Features.COUNT + Features.PER_PHASE;

  private static final float INITIAL_DEVIATION = 0.04f;

  final float[][] weights;

  private final int[] keys = new int[Features.KEYS_PER_BOARD];
  private final MergedRows[] merged = new MergedRows[Features.KEY_LIMIT];
  private final MergedRows[] current = new MergedRows[Features.KEYS_PER_BOARD];
  private final List<MergedRows> inUse = new ArrayList<>();
  private final float[] signs;
  private final float[] sums;
  private final float[] outputs;

  private Model(int width) {
    weights = new float[ROWS][width];
    signs = new float[width];
    sums = new float[width];
    outputs = new float[width];
    for (int neuron = 0; neuron < width; neuron++) {
      signs[neuron] = neuron % 2 == 0 ? 1 : -1;
    }
  }

  /** Starts from a network's neurons, and from small random weights for any beyond them. */
  static Model from(Network start, int width, int seed) {
    Model model = new Model(width);
    Random random = new Random(seed);
    for (int input = 0; input < Features.PER_PHASE; input++) {
      for (int neuron = 0; neuron < width; neuron++) {
        if (neuron < start.width()) {
          model.split(start, input, neuron);
        } else if (!Features.isPair(input)) {
          model.weights[shared(input)][neuron] = INITIAL_DEVIATION * (float) random.nextGaussian();
        }
      }
    }
    return model;
  }

  /**
   * Whether a row belongs to one phase or to a pair of pits. Such rows decay faster, so that they
   * learn only what the more general ones cannot.
   */
  static boolean isSpecific(int row) {
    return row < Features.COUNT || Features.isPair(row);
  }

  /** Evaluates a board, and remembers it for {@link #addGradient}. */
  float predict(long own, long opp) {
    Features.keys(own, opp, keys);
    for (int i = 0; i < keys.length; i++) {
      current[i] = merge(keys[i]);
    }
    add(sums, current[0].weights, current[1].weights, current[2].weights);
    add(sums, sums, current[3].weights, current[4].weights, current[5].weights);
    add(sums, sums, current[6].weights, current[7].weights, current[8].weights);
    activate(sums, signs, outputs);
    float first = 0;
    float second = 0;
    for (int i = 0; i < outputs.length; i += 8) {
      first += (outputs[i] + outputs[i + 1]) + (outputs[i + 2] + outputs[i + 3]);
      second += (outputs[i + 4] + outputs[i + 5]) + (outputs[i + 6] + outputs[i + 7]);
    }
    return (first + second) / 2;
  }

  /** Gathers the gradient of the last prediction, times the slope of the loss there. */
  void addGradient(float slope) {
    for (int i = 0; i < current.length; i += 3) {
      addScaled(sums, slope, current[i].gradient, current[i + 1].gradient, current[i + 2].gradient);
    }
  }

  /** Hands the gathered gradients on to the rows. It must precede any change of the weights. */
  void flush(float[][] gradients) {
    for (MergedRows key : inUse) {
      for (int row : key.rows) {
        add(gradients[row], key.gradient);
      }
      Arrays.fill(key.gradient, 0);
      key.stale = true;
    }
    inUse.clear();
  }

  Network quantize() {
    short[][] rounded = new short[Features.COUNT][sums.length];
    for (int input = 0; input < Features.COUNT; input++) {
      for (int neuron = 0; neuron < sums.length; neuron++) {
        float exact = weights[input][neuron] + weights[shared(input)][neuron];
        int weight = Math.round(exact * Network.WEIGHT_SCALE);
        rounded[input][neuron] =
            (short) Math.max(-Network.MAX_WEIGHT, Math.min(Network.MAX_WEIGHT, weight));
      }
    }
    return new Network(rounded);
  }

  private static int shared(int input) {
    return Features.COUNT + input % Features.PER_PHASE;
  }

  /** Takes a weight of each phase apart into their mean and what each adds to it. */
  private void split(Network start, int firstInput, int neuron) {
    float mean = 0;
    for (int input = firstInput; input < Features.COUNT; input += Features.PER_PHASE) {
      weights[input][neuron] = (float) start.weight(input, neuron) / Network.WEIGHT_SCALE;
      mean += weights[input][neuron] / Features.PHASES;
    }
    for (int input = firstInput; input < Features.COUNT; input += Features.PER_PHASE) {
      weights[input][neuron] -= mean;
    }
    weights[shared(firstInput)][neuron] = mean;
  }

  private MergedRows merge(int key) {
    if (merged[key] == null) {
      merged[key] = new MergedRows(Features.inputs(key), sums.length);
    }
    MergedRows sum = merged[key];
    if (sum.stale) {
      sum.stale = false;
      inUse.add(sum);
      Arrays.fill(sum.weights, 0);
      for (int row : sum.rows) {
        add(sum.weights, weights[row]);
      }
    }
    return sum;
  }

  /** Turns each sum into its output's derivative, and writes twice the output. */
  private static void activate(float[] sums, float[] signs, float[] outputs) {
    for (int i = 0; i < sums.length; i++) {
      float sum = sums[i];
      float derivative = (sum + Math.abs(sum)) * signs[i]; // cheaper than a maximum
      sums[i] = derivative;
      outputs[i] = derivative * sum;
    }
  }

  private static void addScaled(float[] row, float factor, float[] a, float[] b, float[] c) {
    for (int i = 0; i < row.length; i++) {
      float value = row[i] * factor;
      a[i] += value;
      b[i] += value;
      c[i] += value;
    }
  }

  private static void add(float[] sum, float[] a, float[] b, float[] c, float[] d) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = a[i] + b[i] + c[i] + d[i];
    }
  }

  private static void add(float[] sum, float[] a, float[] b, float[] c) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = a[i] + b[i] + c[i];
    }
  }

  private static void add(float[] sum, float[] row) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += row[i];
    }
  }

  /** The rows of a key as one, summed once in a batch and not for each sample. */
  private static final class MergedRows {
    final int[] rows;
    final float[] weights;
    final float[] gradient;
    boolean stale = true;

    MergedRows(int[] inputs, int width) {
      rows = Arrays.stream(inputs).flatMap(input -> IntStream.of(input, shared(input))).toArray();
      weights = new float[width];
      gradient = new float[width];
    }
  }
}
