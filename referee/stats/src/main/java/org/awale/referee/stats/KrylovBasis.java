package org.awale.referee.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * The few directions in which the ratings of a well-connected field err together, such as the top
 * of the table against the bottom. Apart from those, the information H is nearly diagonal. They are
 * found by Lanczos's method and are orthonormal under H.
 */
final class KrylovBasis {
  /** This vector moves all ratings alike. Leaving it out of a solution measures from the mean. */
  private static final int SHIFT = 0;

  private static final int GROWTH = 8;
  private static final int MAX_SIZE = 96;

  /** The most that the residuals may suggest any margin is off. */
  private static final double MARGIN_TOLERANCE_ELO = 0.01;

  /** A missing direction that the games barely fix adds about 1 to the scaled residuals' sum. */
  private static final double TOTAL_TOLERANCE = 0.5;

  /** Keeps a solution finite when the basis already spans one of its coordinates. */
  private static final double RIDGE = 1e-8;

  private final SymmetricMatrix information;
  private final List<double[]> vectors = new ArrayList<>();
  private final List<double[]> images = new ArrayList<>();

  /** A vector made of two coordinates and a weight for each vector of the basis. */
  @SuppressWarnings("ArrayRecordComponent") // Solutions are never compared.
  record Solution(double atIndex, double atOther, double[] weights) {}

  KrylovBasis(SymmetricMatrix information, int[] rated) {
    this.information = information;
    double[] shift = new double[information.size()];
    for (int player : rated) {
      shift[player] = 1;
    }
    add(shift);
    // Seeded, so that the same results always give the same digits.
    add(information.divideByDiagonal(new Random(0).doubles(shift.length, -1, 1).toArray()));
  }

  /** Returns false if the field is too irregular for a small basis. */
  boolean growUntilAccurate() {
    while (vectors.size() < MAX_SIZE) {
      add(information.divideByDiagonal(images.get(images.size() - 1)));
      if (vectors.size() % GROWTH == 0 && isAccurate()) {
        return true;
      }
    }
    return false;
  }

  List<double[]> vectors() {
    return vectors;
  }

  /** Returns Galerkin's solution of Hx = eᵢ, on the basis and that one coordinate. */
  Solution solve(int index) {
    double[] weights = row(vectors, index);
    double[] image = row(images, index);
    double own = (1 - Vectors.dot(image, weights)) / schurComplement(index, index);
    weights[SHIFT] = 0;
    Vectors.addScaled(weights, -own, image);
    return new Solution(own, 0, weights);
  }

  /** Returns Galerkin's solution of Hx = eᵢ - eⱼ, on the basis and those two coordinates. */
  Solution solveDifference(int index, int other) {
    double[] weights = row(vectors, index);
    Vectors.addScaled(weights, -1, row(vectors, other));
    double[] image = row(images, index);
    double[] otherImage = row(images, other);
    double rest = 1 - Vectors.dot(image, weights);
    double otherRest = -1 - Vectors.dot(otherImage, weights);
    double a = schurComplement(index, index);
    double b = schurComplement(index, other);
    double c = schurComplement(other, other);
    double atIndex = (c * rest - b * otherRest) / (a * c - b * b);
    double atOther = (a * otherRest - b * rest) / (a * c - b * b);
    weights[SHIFT] = 0;
    Vectors.addScaled(weights, -atIndex, image);
    Vectors.addScaled(weights, -atOther, otherImage);
    return new Solution(atIndex, atOther, weights);
  }

  /** Returns one coordinate of each of some vectors. */
  private static double[] row(List<double[]> vectors, int index) {
    double[] row = new double[vectors.size()];
    for (int k = 0; k < row.length; k++) {
      row[k] = vectors.get(k)[index];
    }
    return row;
  }

  private double schurComplement(int index, int other) {
    return information.get(index, other) * (index == other ? 1 + RIDGE : 1)
        - Vectors.dot(row(images, index), row(images, other));
  }

  private void add(double[] vector) {
    // Most of the vector cancels, and the second pass removes what rounding has left.
    for (int pass = 0; pass < 2; pass++) {
      for (int k = 0; k < vectors.size(); k++) {
        Vectors.addScaled(vector, -Vectors.dot(images.get(k), vector), vectors.get(k));
      }
    }
    double[] image = information.times(vector);
    double norm = Math.sqrt(Vectors.dot(vector, image));
    Vectors.scale(vector, 1 / norm);
    Vectors.scale(image, 1 / norm);
    vectors.add(vector);
    images.add(image);
  }

  /** A solution with the residual r misses rᵀH⁻¹r of a variance, and H is near its diagonal. */
  private boolean isAccurate() {
    double total = 0;
    for (int index = 0; index < information.size(); index++) {
      double[] residual = residual(index);
      double missed = Vectors.dot(residual, information.divideByDiagonal(residual));
      double precision = information.diagonal[index];
      double marginError = Elo.Z_95 * Elo.PER_LOGIT * missed * Math.sqrt(precision) / 2;
      total += missed * precision;
      if (Double.isNaN(total) || marginError > MARGIN_TOLERANCE_ELO || total > TOTAL_TOLERANCE) {
        return false;
      }
    }
    return true;
  }

  private double[] residual(int index) {
    Solution solution = solve(index);
    double[] residual = information.row(index);
    Vectors.scale(residual, -solution.atIndex());
    residual[index] += 1;
    Vectors.addScaled(residual, -vectors.get(SHIFT)[index], images.get(SHIFT));
    Vectors.subtractCombination(
        residual, residual.length, solution.weights(), images.toArray(double[][]::new));
    return residual;
  }
}
