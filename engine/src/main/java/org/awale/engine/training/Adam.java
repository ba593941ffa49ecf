package org.awale.engine.training;

import java.util.Arrays;

/** The AdamW optimizer (Loshchilov and Hutter, 2019), which lets rare inputs learn fast too. */
final class Adam {
  private static final float BETA1 = 0.9f;
  private static final float BETA2 = 0.995f;
  private static final float WEIGHT_DECAY = 0.01f;
  private static final float SPECIFIC_WEIGHT_DECAY = 0.05f;

  /** On the scale of a gradient summed over a batch, so that one stray sample moves little. */
  private static final float EPSILON = 0.1f;

  /** Keeps the averages of an unused input from sinking to subnormal numbers, which are slow. */
  private static final float GRADIENT_FLOOR = 1e-12f;

  /** By Cauchy and Schwarz, the betas keep a mean's square below 10.8 times the mean square. */
  private static final float MAX_MEAN_TO_SQUARE = 11;

  /** So a step is below 3.3 times the rate, and from a weight of 330 the decay takes more back. */
  private static final float MAX_WEIGHT = 400;

  /** A sum may come to exactly zero by chance, but not this many in a row of the weights. */
  private static final int MAX_STRAY_ZEROS = 3;

  final float[][] gradients;
  final float[][] means;
  final float[][] squares;

  Adam(int rows, int width) {
    gradients = new float[rows][width];
    means = new float[rows][width];
    squares = new float[rows][width];
  }

  /**
   * Moves a row of the weights against its gathered gradient, and clears that.
   *
   * @param isSpecific such a row decays faster, so that it learns only what the more general ones
   *     cannot
   */
  void stepRow(float[][] weights, int row, float rate, boolean isSpecific) {
    float kept = 1 - rate * (isSpecific ? SPECIFIC_WEIGHT_DECAY : WEIGHT_DECAY);
    average(gradients[row], means[row], squares[row]);
    descend(weights[row], means[row], squares[row], kept, rate);
    Arrays.fill(gradients[row], GRADIENT_FLOOR);
  }

  /** Whether some steps can have led to these weights and averages, as damage seldom has. */
  boolean couldHaveReached(float[][] weights, long steps) {
    for (int row = 0; row < weights.length; row++) {
      int strayZeros = 0;
      for (int i = 0; i < weights[row].length; i++) {
        float weight = weights[row][i];
        float mean = means[row][i];
        float square = squares[row][i];
        if (!(Math.abs(weight) <= MAX_WEIGHT
            && square >= 0
            && Float.isFinite(square)
            && mean * mean <= MAX_MEAN_TO_SQUARE * square + Float.MIN_NORMAL)) {
          return false;
        }
        // From the second step, the gradient's floor leaves no number at zero.
        boolean moved = steps > 1 || mean != 0 || square != 0;
        strayZeros += moved && (weight == 0 || mean == 0 || square == 0) ? 1 : 0;
      }
      if (strayZeros > MAX_STRAY_ZEROS) {
        return false;
      }
    }
    return true;
  }

  private static void average(float[] gradient, float[] mean, float[] square) {
    for (int i = 0; i < mean.length; i++) {
      mean[i] = BETA1 * mean[i] + (1 - BETA1) * gradient[i];
    }
    for (int i = 0; i < square.length; i++) {
      square[i] = BETA2 * square[i] + (1 - BETA2) * gradient[i] * gradient[i];
    }
  }

  private static void descend(float[] row, float[] mean, float[] square, float kept, float rate) {
    for (int i = 0; i < row.length; i++) {
      row[i] = kept * row[i] - rate * mean[i] / ((float) Math.sqrt(square[i]) + EPSILON);
    }
  }
}
