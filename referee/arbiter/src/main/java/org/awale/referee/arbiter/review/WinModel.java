package org.awale.referee.arbiter.review;

import org.awale.referee.arbiter.rules.Rules;

/**
 * Turns a score into winning chances, for an engine that gives none. The curve is logistic, and is
 * steeper when few seeds are left to make up for a deficit. Its constants are a rough
 * maximum-likelihood fit to the scores and results of an engine's games against itself.
 */
final class WinModel {
  private static final double WIDEST_SCALE = 1.1;
  private static final double SCALE_PER_SEED_LEFT = 0.09;

  private WinModel() {}

  /** Returns the expected points of a side that is expected to end ahead by a margin of seeds. */
  static double chances(double margin, int seedsLeft, Rules rules) {
    // The same lead is less safe in a game of more seeds.
    double size = Math.max(1, (double) rules.seeds() / Rules.DEFAULT.seeds());
    return 1
        / (1
            + Math.exp(-margin / (size * Math.min(WIDEST_SCALE, SCALE_PER_SEED_LEFT * seedsLeft))));
  }
}
