package org.awale.referee.stats;

import java.util.List;
import org.awale.referee.stats.KrylovBasis.Solution;

/** The sandwich of a large, well-connected field, with H⁻¹ approximated on a small basis Z. */
final class GalerkinSandwich implements Sandwich {
  private final KrylovBasis basis;
  private final SymmetricMatrix meat;

  /** MZ. */
  private final List<double[]> images;

  /** ZᵀMZ. */
  private final double[][] projected;

  GalerkinSandwich(KrylovBasis basis, SymmetricMatrix scatter) {
    this.basis = basis;
    meat = scatter;
    images = basis.vectors().stream().map(scatter::times).toList();
    projected = new double[images.size()][images.size()];
    for (int k = 0; k < projected.length; k++) {
      for (int l = 0; l <= k; l++) {
        projected[k][l] = Vectors.dot(images.get(k), basis.vectors().get(l));
        projected[l][k] = projected[k][l];
      }
    }
  }

  @Override
  public double variance(int index) {
    return quadraticForm(basis.solve(index), index, index);
  }

  @Override
  public double varianceOfDifference(int index, int other) {
    return quadraticForm(basis.solveDifference(index, other), index, other);
  }

  private double quadraticForm(Solution solution, int index, int other) {
    double a = solution.atIndex();
    double b = solution.atOther();
    double[] weights = solution.weights();
    double form =
        a * a * meat.get(index, index)
            + 2 * a * b * meat.get(index, other)
            + b * b * meat.get(other, other);
    for (int k = 0; k < weights.length; k++) {
      double[] image = images.get(k);
      form +=
          weights[k]
              * (2 * a * image[index] + 2 * b * image[other] + Vectors.dot(projected[k], weights));
    }
    return form;
  }
}
