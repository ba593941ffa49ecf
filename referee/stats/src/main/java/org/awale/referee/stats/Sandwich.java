package org.awale.referee.stats;

/**
 * The covariance H⁻¹MH⁻¹ of a fit with the information H and the scatter M. A table needs few of
 * its entries, so it is never formed. Games tell only differences, so each rating's error is taken
 * from that of the mean.
 */
interface Sandwich {
  static Sandwich of(SymmetricMatrix information, SymmetricMatrix scatter, ComparisonGraph graph) {
    int[] rated = graph.rated();
    if (!graph.hasFewPairings()) {
      KrylovBasis basis = new KrylovBasis(information, rated);
      if (basis.growUntilAccurate()) {
        return new GalerkinSandwich(basis, scatter);
      }
    }
    return new ExactSandwich(information, scatter, rated);
  }

  double variance(int index);

  double varianceOfDifference(int index, int other);
}
