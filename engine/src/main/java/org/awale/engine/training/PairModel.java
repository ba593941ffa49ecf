package org.awale.engine.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.eval.PairFeatures;
import org.awale.engine.eval.PairNetwork;

/**
 * The {@link Model} of a {@link PairNetwork}. An input's weights are the sum of its own row and one
 * that it shares with the other phases, so that each phase learns from all. The loops are kept
 * simple enough for the JIT to vectorize.
 */
final class PairModel implements Model {
  /** A row for each input, and then the shared ones. */
  private static final int ROWS = PairFeatures.COUNT + PairFeatures.PER_PHASE;

  private static final float INITIAL_DEVIATION = 0.04f;

  private final float[][] weights;

  private final int[] keys = new int[PairFeatures.KEYS_PER_BOARD];
  private final MergedRows[] merged = new MergedRows[PairFeatures.KEY_LIMIT];
  private final MergedRows[] current = new MergedRows[PairFeatures.KEYS_PER_BOARD];
  private final List<MergedRows> inUse = new ArrayList<>();
  private final float[] signs;
  private final float[] sums;
  private final float[] outputs;

  private PairModel(int width) {
    weights = new float[ROWS][width];
    signs = new float[width];
    sums = new float[width];
    outputs = new float[width];
    for (int neuron = 0; neuron < width; neuron++) {
      signs[neuron] = neuron % 2 == 0 ? 1 : -1;
    }
  }

  static PairModel from(PairNetwork start, int width, int seed) {
    PairModel model = new PairModel(width);
    Random random = new Random(seed);
    for (int input = 0; input < PairFeatures.PER_PHASE; input++) {
      for (int neuron = 0; neuron < width; neuron++) {
        if (neuron < start.width()) {
          model.split(start, input, neuron);
        } else if (!PairFeatures.isPair(input)) {
          model.weights[shared(input)][neuron] = INITIAL_DEVIATION * (float) random.nextGaussian();
        }
      }
    }
    return model;
  }

  @Override
  public float[][] weights() {
    return weights;
  }

  @Override
  public boolean covers(long own, long opp) {
    return true;
  }

  @Override
  public void learn(Samples batch, Adam adam, float rate) {
    for (int phase = 0; phase < PairFeatures.PHASES; phase++) {
      learnPhase(batch, phase);
      flush(adam.gradients);
    }
    for (int row = 0; row < ROWS; row++) {
      adam.stepRow(weights, row, rate, row < PairFeatures.COUNT || PairFeatures.isPair(row));
    }
  }

  // One phase at a time keeps the rows in use few enough for the processor's cache.
  private void learnPhase(Samples batch, int phase) {
    for (int i = 0; i < batch.size(); i++) {
      if (PairFeatures.phase(batch.own(i), batch.opp(i)) == phase) {
        float target = (float) batch.target(i) / Evaluator.SEED;
        addGradient(Model.slope(predict(batch.own(i), batch.opp(i)) - target));
      }
    }
  }

  /** Evaluates a board, and remembers it for {@link #addGradient}. */
  private float predict(long own, long opp) {
    PairFeatures.keys(own, opp, keys);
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
  private void addGradient(float slope) {
    for (int i = 0; i < current.length; i += 3) {
      addScaled(sums, slope, current[i].gradient, current[i + 1].gradient, current[i + 2].gradient);
    }
  }

  /** Hands the gathered gradients on to the rows. It must precede any change of the weights. */
  private void flush(float[][] gradients) {
    for (MergedRows key : inUse) {
      for (int row : key.rows) {
        add(gradients[row], key.gradient);
      }
      Arrays.fill(key.gradient, 0);
      key.stale = true;
    }
    inUse.clear();
  }

  @Override
  public PairNetwork quantize() {
    short[][] rounded = new short[PairFeatures.COUNT][sums.length];
    for (int input = 0; input < PairFeatures.COUNT; input++) {
      for (int neuron = 0; neuron < sums.length; neuron++) {
        float exact = weights[input][neuron] + weights[shared(input)][neuron];
        int weight = Math.round(exact * PairNetwork.WEIGHT_SCALE);
        rounded[input][neuron] =
            (short) Math.max(-PairNetwork.MAX_WEIGHT, Math.min(PairNetwork.MAX_WEIGHT, weight));
      }
    }
    return new PairNetwork(rounded);
  }

  private static int shared(int input) {
    return PairFeatures.COUNT + input % PairFeatures.PER_PHASE;
  }

  /** Takes a weight of each phase apart into their mean and what each adds to it. */
  private void split(PairNetwork start, int firstInput, int neuron) {
    float mean = 0;
    for (int input = firstInput; input < PairFeatures.COUNT; input += PairFeatures.PER_PHASE) {
      weights[input][neuron] = (float) start.weight(input, neuron) / PairNetwork.WEIGHT_SCALE;
      mean += weights[input][neuron] / PairFeatures.PHASES;
    }
    for (int input = firstInput; input < PairFeatures.COUNT; input += PairFeatures.PER_PHASE) {
      weights[input][neuron] -= mean;
    }
    weights[shared(firstInput)][neuron] = mean;
  }

  private MergedRows merge(int key) {
    if (merged[key] == null) {
      merged[key] = new MergedRows(PairFeatures.inputs(key), sums.length);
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
