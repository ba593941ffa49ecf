package org.awale.engine.search;

import java.util.List;
import java.util.Random;
import org.awale.engine.board.Game;

/**
 * A handicap. The engine looks only so deep, and misjudges each move by a random amount, so it errs
 * as people do: often by a little, and seldom by much.
 *
 * @param noise the standard deviation of its misjudgment, in hundredths of a seed
 * @param elo on the scale of the rungs, as benchmarks/engine/elo_steps.py measures it
 */
record Level(int depth, int noise, int elo) {
  private static final List<Level> BELOW_FULL_STRENGTH =
      List.of(
          new Level(1, 900, -900),
          new Level(1, 450, -600),
          new Level(1, 250, -300),
          new Level(2, 160, 0),
          new Level(3, 100, 300),
          new Level(4, 60, 600),
          new Level(7, 35, 900),
          new Level(11, 15, 1200),
          new Level(17, 0, 1500));

  /**
   * The handicap for one move. A rating between those of two levels plays each move at one of them,
   * and more often at the nearer.
   */
  static Level forMove(Game game, Settings settings) {
    if (!settings.limitsStrength()) {
      return BELOW_FULL_STRENGTH.get(settings.level() - 1);
    }
    Level lower = BELOW_FULL_STRENGTH.get(0);
    for (Level upper : BELOW_FULL_STRENGTH) {
      if (upper.elo > settings.elo()) {
        // Another seed, or the draw of the level would decide the first move's misjudgment too.
        double draw = SeededRandom.forMove(game, ~settings.seed()).nextDouble();
        return lower.elo + draw * (upper.elo - lower.elo) < settings.elo() ? upper : lower;
      }
      lower = upper;
    }
    return lower;
  }

  Limits restrict(Limits limits) {
    return limits.withDepth(Math.min(depth, limits.depth()));
  }

  /** Chooses a rank among root moves that all have a score. */
  int pick(RootSearch root, Random random) {
    int chosen = 0;
    double best = Double.NEGATIVE_INFINITY;
    for (int rank = 0; rank < root.size(); rank++) {
      double judged = root.get(rank).score() + noise * random.nextGaussian();
      if (judged > best) {
        best = judged;
        chosen = rank;
      }
    }
    return chosen;
  }
}
