package org.awale.referee.stats;

/** Solves a positive definite system by products alone, so that its cost follows the pairings. */
final class ConjugateGradients {
  /** One step for each unknown would do, but for rounding. */
  private static final int MAX_STEPS_PER_UNKNOWN = 10;

  private ConjugateGradients() {}

  /** Returns a solution whose residual is {@code tolerance} times the right-hand side, or less. */
  static double[] solve(SymmetricMatrix matrix, double[] rightHandSide, double tolerance) {
    double[] solution = new double[matrix.size()];
    double[] residual = rightHandSide.clone();
    double[] direction = matrix.divideByDiagonal(residual);
    double error = Vectors.dot(residual, direction);
    double goal = tolerance * tolerance * error;
    for (int steps = MAX_STEPS_PER_UNKNOWN * matrix.size(); steps > 0 && error > goal; steps--) {
      double[] image = matrix.times(direction);
      double length = error / Vectors.dot(direction, image);
      Vectors.addScaled(solution, length, direction);
      Vectors.addScaled(residual, -length, image);
      double[] next = matrix.divideByDiagonal(residual);
      double nextError = Vectors.dot(residual, next);
      Vectors.addScaled(next, nextError / error, direction);
      direction = next;
      error = nextError;
    }
    return solution;
  }
}
