package org.awale.engine.training;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.eval.Network;
import org.awale.engine.eval.PatternFeatures;
import org.awale.engine.eval.PatternNetwork;
import org.awale.engine.eval.RowSums;

/** The {@link Model} of a {@link PatternNetwork}. A step moves only the rows that its batch has. */
final class PatternModel implements Model {
  /** The built-in table has the smaller boards. */
  private static final int MIN_SEEDS = 13;

  private static final float INITIAL_DEVIATION = 0.05f;
  private static final int ERROR_NEURONS = PatternNetwork.ERROR_NEURONS;

  private final SharedRows shared = new SharedRows();
  private final RowSums rowSums = RowSums.fastest();
  private final float[][] weights;

  // Each input's rows as one, summed once in a batch and not for each sample.
  private final float[][] merged;
  private final float[][] mergedGradients;
  private final BitSet inputsInBatch = new BitSet();

  private final float[] sums;
  private final float[][] rowsOfBoard = new float[PatternFeatures.ACTIVE][];

  PatternModel(PatternNetwork start, int width, int seed) {
    weights = new float[shared.size()][width];
    merged = new float[PatternFeatures.COUNT][width];
    mergedGradients = new float[PatternFeatures.COUNT][width];
    sums = new float[width];
    Random random = new Random(seed);
    for (int row = 0; row < weights.length; row++) {
      for (int neuron = 0; neuron < width; neuron++) {
        if (neuron < start.width() && row < PatternFeatures.COUNT) {
          weights[row][neuron] = (float) start.weight(row, neuron) / PatternNetwork.BYTE_SCALE;
        } else if (neuron >= start.width() && shared.isBasic(row)) {
          weights[row][neuron] = INITIAL_DEVIATION * (float) random.nextGaussian();
        }
      }
    }
  }

  @Override
  public float[][] weights() {
    return weights;
  }

  @Override
  public boolean covers(long own, long opp) {
    return Row.sum(own + opp) >= MIN_SEEDS;
  }

  @Override
  public void learn(Samples batch, Adam adam, float rate) {
    int[][] inputs = inputsByTotal(batch);
    inputsInBatch.stream().forEach(input -> rowSums.gather(rowsOf(input, weights), merged[input]));
    for (int[] sample : inputs) {
      addGradient(sample, (float) sample[PatternFeatures.ACTIVE] / Evaluator.SEED);
    }
    BitSet rowsInBatch = new BitSet();
    for (int input : inputsInBatch.stream().toArray()) {
      rowSums.scatter(mergedGradients[input], rowsOf(input, adam.gradients));
      Arrays.fill(mergedGradients[input], 0);
      adam.stepRow(weights, input, rate, true);
      for (int row : shared.rowsOf(input)) {
        rowsInBatch.set(row, row != input);
      }
    }
    rowsInBatch.stream().forEach(row -> adam.stepRow(weights, row, rate, false));
    inputsInBatch.clear();
  }

  @Override
  public Network quantize() {
    return new PatternNetwork(
        sums.length,
        (input, row) -> {
          rowSums.gather(rowsOf(input, weights), sums);
          for (int neuron = 0; neuron < row.length; neuron++) {
            int weight = Math.round(sums[neuron] * PatternNetwork.BYTE_SCALE);
            row[neuron] =
                (byte)
                    Math.max(
                        -PatternNetwork.MAX_WEIGHT, Math.min(PatternNetwork.MAX_WEIGHT, weight));
          }
        });
  }

  /**
   * Each sample's inputs and then its target. Boards of like numbers of seeds come together, which
   * keeps more of their rows in the processor's cache.
   */
  private int[][] inputsByTotal(Samples batch) {
    int[] order = new int[batch.size()];
    int size = 0;
    for (int i = 0; i < batch.size(); i++) {
      if (covers(batch.own(i), batch.opp(i))) {
        order[size++] = Row.sum(batch.own(i) + batch.opp(i)) * batch.size() + i;
      }
    }
    Arrays.sort(order, 0, size);
    int[][] inputs = new int[size][PatternFeatures.ACTIVE + 1];
    for (int n = 0; n < size; n++) {
      int i = order[n] % batch.size();
      PatternFeatures.inputs(batch.own(i), batch.opp(i), inputs[n]);
      inputs[n][PatternFeatures.ACTIVE] = batch.target(i);
      for (int k = 0; k < PatternFeatures.ACTIVE; k++) {
        inputsInBatch.set(inputs[n][k]);
      }
    }
    return inputs;
  }

  private void addGradient(int[] inputs, float target) {
    rowSums.gather(select(merged, inputs), sums);
    rectifyAndDouble(sums);
    float error =
        (squares(ERROR_NEURONS, sums.length) - squares(ERROR_NEURONS + 1, sums.length)) - target;
    float expectedError = squares(0, ERROR_NEURONS) - squares(1, ERROR_NEURONS);
    float errorSlope = expectedError - Math.min(Math.abs(error), 4 * HUBER_DELTA);
    scale(0, ERROR_NEURONS, errorSlope);
    scale(ERROR_NEURONS, sums.length, Model.slope(error));
    rowSums.scatter(sums, select(mergedGradients, inputs));
  }

  private void scale(int first, int end, float slope) {
    for (int i = first; i < end; i += 2) {
      sums[i] *= slope;
      sums[i + 1] *= -slope;
    }
  }

  /** That is the derivative of a neuron's output. */
  private static void rectifyAndDouble(float[] neurons) {
    for (int i = 0; i < neurons.length; i++) {
      neurons[i] += Math.abs(neurons[i]);
    }
  }

  /** The outputs of every other neuron of a range. */
  private float squares(int first, int end) {
    float sum = 0;
    for (int i = first; i < end; i += 8) {
      sum +=
          (sums[i] * sums[i] + sums[i + 2] * sums[i + 2])
              + (sums[i + 4] * sums[i + 4] + sums[i + 6] * sums[i + 6]);
    }
    return sum / 4;
  }

  private float[][] select(float[][] rows, int[] inputs) {
    for (int k = 0; k < rowsOfBoard.length; k++) {
      rowsOfBoard[k] = rows[inputs[k]];
    }
    return rowsOfBoard;
  }

  private float[][] rowsOf(int input, float[][] rows) {
    int[] numbers = shared.rowsOf(input);
    float[][] selected = new float[numbers.length][];
    Arrays.setAll(selected, k -> rows[numbers[k]]);
    return selected;
  }
}
