package org.awale.referee.stats;

import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.DecompositionSolver;

/**
 * The strengths, in log-odds, under which each player's expected points are the points that it won.
 * The worth of the first move is fitted with them, and comes last in every vector and matrix.
 */
final class BradleyTerry {
  private static final double RATING_PRIOR_ELO = 600;
  private static final double FIRST_MOVE_PRIOR_ELO = 100;
  private static final int MAX_STEPS = 100;
  private static final double SETTLED = 1e-6;

  /** Newton's method can overshoot on a logistic curve if it is let go further at once. */
  private static final double LONGEST_STEP = 2;

  private final FieldResults results;
  private final int firstMove;
  private final double[] strengths;

  BradleyTerry(FieldResults results) {
    this.results = results;
    this.firstMove = results.players();
    this.strengths = new double[firstMove + 1];
  }

  /** Fits the strengths, and returns the solver of the information matrix at the fit. */
  DecompositionSolver fit() {
    for (int steps = 1; ; steps++) {
      DecompositionSolver solver =
          new CholeskyDecomposition(new Array2DRowRealMatrix(information(), false)).getSolver();
      double[] step = solver.solve(new ArrayRealVector(gradient(), false)).toArray();
      double length = 0;
      for (double change : step) {
        length = Math.max(length, Math.abs(change));
      }
      double damping = Math.min(1, LONGEST_STEP / length);
      for (int i = 0; i < step.length; i++) {
        strengths[i] += damping * step[i];
      }
      if (length < SETTLED || steps == MAX_STEPS) {
        return solver;
      }
    }
  }

  double strength(int index) {
    return strengths[index];
  }

  Residual residual(HeadToHeadSums pairing) {
    return Residual.of(pairing, strengths);
  }

  /** Returns what is known before any game, as a matrix of information. */
  double[][] prior() {
    double[][] prior = new double[strengths.length][strengths.length];
    for (int i = 0; i < strengths.length; i++) {
      prior[i][i] = priorPrecision(i);
    }
    return prior;
  }

  /** Adds some evidence about the difference between a pairing's players to a matrix. */
  static void link(double[][] matrix, HeadToHeadSums pairing, double weight) {
    matrix[pairing.first][pairing.first] += weight;
    matrix[pairing.second][pairing.second] += weight;
    addSymmetric(matrix, pairing.first, pairing.second, -weight);
  }

  private double[] gradient() {
    double[] gradient = new double[strengths.length];
    for (int i = 0; i < strengths.length; i++) {
      gradient[i] = -priorPrecision(i) * strengths[i];
    }
    for (HeadToHeadSums pairing : results.pairings()) {
      Residual residual = residual(pairing);
      double surplus = residual.southSurplus() + residual.northSurplus();
      gradient[pairing.first] += surplus;
      gradient[pairing.second] -= surplus;
      gradient[firstMove] += residual.southSurplus() - residual.northSurplus();
    }
    return gradient;
  }

  private double[][] information() {
    double[][] information = prior();
    for (HeadToHeadSums pairing : results.pairings()) {
      Residual residual = residual(pairing);
      link(information, pairing, residual.information());
      information[firstMove][firstMove] += residual.information();
      addSymmetric(information, pairing.first, firstMove, residual.imbalance());
      addSymmetric(information, pairing.second, firstMove, -residual.imbalance());
    }
    return information;
  }

  private double priorPrecision(int index) {
    double deviation = index == firstMove ? FIRST_MOVE_PRIOR_ELO : RATING_PRIOR_ELO;
    return Math.pow(Elo.PER_LOGIT / deviation, 2);
  }

  private static void addSymmetric(double[][] matrix, int row, int column, double value) {
    matrix[row][column] += value;
    matrix[column][row] += value;
  }
}
