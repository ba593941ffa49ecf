package org.awale.referee.stats;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.ConjugateGradient;
import org.hipparchus.linear.JacobiPreconditioner;
import org.hipparchus.linear.RealVector;

/**
 * The strengths, in log-odds, under which each player's expected points are the points that it won.
 * The worth of the first move is fitted with them, and comes last in every vector and matrix. A
 * normal prior around the mean of the anchors keeps a perfect score finite.
 */
final class BradleyTerry {
  static final int MAX_STEPS = 100;

  /** The precision of a value that is given. Beside it, what games tell is lost in rounding. */
  private static final double CERTAIN = 1e30;

  /** Newton's method can overshoot on a logistic curve if it is let go further at once. */
  private static final double LONGEST_STEP = 2;

  private final FieldResults results;
  private final double ratingPrecision;
  private final double firstMovePrecision;
  private final BitSet anchors = new BitSet();
  private double priorMean;
  private final double[] strengths;

  /** The exponentials of the strengths, which spare each pairing its own. */
  private final double[] odds;

  /** Takes the priors' deviations in Elo. With 0 for the first move, sides do not matter. */
  BradleyTerry(FieldResults results, double ratingDeviation, double firstMoveDeviation) {
    this.results = results;
    ratingPrecision = Math.pow(Elo.PER_LOGIT / ratingDeviation, 2);
    firstMovePrecision = Math.min(CERTAIN, Math.pow(Elo.PER_LOGIT / firstMoveDeviation, 2));
    strengths = new double[results.players() + 1];
    odds = Arrays.stream(strengths).map(Math::exp).toArray();
  }

  void anchor(int player, double elo) {
    anchors.set(player);
    set(player, elo / Elo.PER_LOGIT);
    priorMean = anchors.stream().mapToDouble(this::strength).average().orElseThrow();
  }

  /** Sets the Elo from which the fit seeks a player's. */
  void startAt(int player, double elo) {
    set(player, elo / Elo.PER_LOGIT);
  }

  double priorMean() {
    return priorMean;
  }

  /** Moves the prior to the players' mean, and returns how far that was. */
  double centrePrior() {
    double before = priorMean;
    priorMean = Arrays.stream(strengths, 0, firstMove()).average().orElse(0);
    return Math.abs(priorMean - before);
  }

  /**
   * Fits all strengths from where they are, and returns the information matrix at the fit.
   *
   * @param tolerance the step in log-odds that ends the fit, and the share of a gradient that one
   *     step may leave to the next
   */
  SymmetricMatrix fit(double tolerance) {
    int[][] columns = new int[strengths.length][];
    Arrays.setAll(
        columns,
        row ->
            row == firstMove() ? IntStream.range(0, row).toArray() : results.sums(row).opponents());
    SymmetricMatrix information = new SymmetricMatrix(columns);
    // Conjugate gradients need only products, so that a step's cost follows the pairings.
    ConjugateGradient solver = new ConjugateGradient(Integer.MAX_VALUE, tolerance, false);
    double length = Double.POSITIVE_INFINITY;
    for (int steps = 0; steps < MAX_STEPS && length >= tolerance; steps++) {
      RealVector gradient = differentiate(information);
      RealVector step =
          solver.solve(
              information, new JacobiPreconditioner(information.diagonal, false), gradient);
      length = step.getLInfNorm();
      for (int i = 0; i < strengths.length; i++) {
        if (!isGiven(i)) {
          set(i, strengths[i] + Math.min(1, LONGEST_STEP / length) * step.getEntry(i));
        }
      }
    }
    return information;
  }

  double strength(int index) {
    return strengths[index];
  }

  int firstMove() {
    return strengths.length - 1;
  }

  Residual residual() {
    return new Residual(results, odds);
  }

  /** Returns what is known before any game, as information. */
  double priorPrecision(int index) {
    if (index == firstMove()) {
      return firstMovePrecision;
    }
    return anchors.get(index) ? CERTAIN : ratingPrecision;
  }

  boolean isGiven(int index) {
    return priorPrecision(index) == CERTAIN;
  }

  /** Returns the gradient of the log-posterior, and overwrites the information matrix. */
  private RealVector differentiate(SymmetricMatrix information) {
    int firstMove = firstMove();
    double[] gradient = new double[strengths.length];
    double[] imbalances = information.values[firstMove];
    Arrays.fill(imbalances, 0);
    Arrays.setAll(information.diagonal, this::priorPrecision);
    Arrays.setAll(
        gradient, i -> priorPrecision(i) * ((i == firstMove ? 0 : priorMean) - strengths[i]));
    Residual residual = residual();
    for (int player = 0; player < firstMove; player++) {
      int[] opponents = information.columns[player];
      for (int place = 0; place < opponents.length; place++) {
        int opponent = opponents[place];
        residual.moveTo(player, place, opponent);
        gradient[player] += residual.surplus();
        gradient[opponent] -= residual.surplus();
        gradient[firstMove] += residual.southSurplus - residual.northSurplus;
        information.link(player, place, residual.information());
        information.diagonal[firstMove] += residual.information();
        imbalances[player] += residual.southInformation - residual.northInformation;
        imbalances[opponent] -= residual.southInformation - residual.northInformation;
      }
    }
    Arrays.setAll(gradient, i -> isGiven(i) ? 0 : gradient[i]);
    return new ArrayRealVector(gradient, false);
  }

  private void set(int index, double strength) {
    strengths[index] = strength;
    odds[index] = Math.exp(strength);
  }
}
