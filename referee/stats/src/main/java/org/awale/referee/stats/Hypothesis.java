package org.awale.referee.stats;

import static org.awale.referee.stats.PairScores.OUTCOMES;

import java.util.Arrays;
import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.solvers.BrentSolver;

/** The claim that a player leads by exactly so much normalized Elo. */
final class Hypothesis {
  private static final int MAX_ROUNDS = 200;
  private static final double SETTLED = 1e-10;
  private static final int MAX_EVALUATIONS = 1_000;
  private static final double ROOT_ACCURACY = 1e-15;

  /** The standard deviations by which the mean score of a pair lies above a half. */
  private final double lead;

  Hypothesis(double normalizedElo) {
    this.lead = normalizedElo / Elo.NORMALIZED_PER_DEVIATION;
  }

  /** Returns the distribution that meets the claim and best explains what was observed. */
  PairScores likeliest(PairScores observed) {
    // From a start that meets the claim every round has a root; from a uniform one, a claim of
    // more than about 230 has none.
    double wins = 0.5 + lead / (2 * Math.hypot(1, lead));
    PairScores guess = new PairScores(1 - wins, 0, 0, 0, wins);
    for (int round = 0; round < MAX_ROUNDS; round++) {
      PairScores better = tilt(observed, constraintNear(guess));
      if (better.distance(guess) < SETTLED) {
        return better;
      }
      guess = better;
    }
    return guess;
  }

  /** The same for a claim in logistic Elo, which is one about the mean score alone. */
  static PairScores likeliestWithMean(double score, PairScores observed) {
    double[] constraint = new double[OUTCOMES];
    Arrays.setAll(constraint, outcome -> PairScores.score(outcome) - score);
    return tilt(observed, constraint);
  }

  /** Returns the claim, made linear around a guess: values whose mean is 0 where it holds. */
  private double[] constraintNear(PairScores guess) {
    double mean = guess.mean();
    double deviation = Math.sqrt(guess.variance());
    double[] constraint = new double[OUTCOMES];
    for (int i = 0; i < OUTCOMES; i++) {
      double z = (PairScores.score(i) - mean) / deviation;
      constraint[i] = PairScores.score(i) - 0.5 - (lead * deviation / 2) * (1 + z * z);
    }
    return constraint;
  }

  /** Returns the likeliest distribution under which the constraint's mean is 0. */
  private static PairScores tilt(PairScores observed, double[] constraint) {
    double multiplier = lagrangeMultiplier(observed, constraint);
    double[] weights = new double[OUTCOMES];
    for (int i = 0; i < OUTCOMES; i++) {
      weights[i] = observed.share(i) / (1 + multiplier * constraint[i]);
    }
    return new PairScores(weights);
  }

  private static double lagrangeMultiplier(PairScores observed, double[] constraint) {
    double low = Double.NEGATIVE_INFINITY;
    double high = Double.POSITIVE_INFINITY;
    for (int i = 0; i < OUTCOMES; i++) {
      // A share would be 2 here, which is past the root and still short of the pole.
      double limit = (observed.share(i) / 2 - 1) / constraint[i];
      if (constraint[i] > 0) {
        low = Math.max(low, limit);
      } else if (constraint[i] < 0) {
        high = Math.min(high, limit);
      }
    }
    UnivariateFunction mean =
        multiplier -> {
          double sum = 0;
          for (int i = 0; i < OUTCOMES; i++) {
            sum += observed.share(i) * constraint[i] / (1 + multiplier * constraint[i]);
          }
          return sum;
        };
    return new BrentSolver(ROOT_ACCURACY, ROOT_ACCURACY).solve(MAX_EVALUATIONS, mean, low, high);
  }
}
