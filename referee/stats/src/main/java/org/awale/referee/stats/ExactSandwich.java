package org.awale.referee.stats;

/** The sandwich from the whole inverse, which is cheap for a small or a sparse field. */
final class ExactSandwich implements Sandwich {
  private final double[][] bread;
  private final SymmetricMatrix meat;

  ExactSandwich(SymmetricMatrix information, SymmetricMatrix scatter, int[] rated) {
    bread = SparseInverse.of(information);
    meat = scatter;
    double[] mean = new double[bread.length];
    for (int player : rated) {
      Vectors.addScaled(mean, 1.0 / rated.length, bread[player]);
    }
    for (int player : rated) {
      Vectors.addScaled(bread[player], -1, mean);
    }
  }

  @Override
  public double variance(int index) {
    return meat.quadraticForm(bread[index]);
  }

  @Override
  public double varianceOfDifference(int index, int other) {
    double[] difference = bread[index].clone();
    Vectors.addScaled(difference, -1, bread[other]);
    return meat.quadraticForm(difference);
  }
}
