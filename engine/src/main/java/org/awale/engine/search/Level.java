package org.awale.engine.search;

import java.util.List;
import java.util.Random;
import org.awale.engine.board.Game;

/**
 * A handicap. The engine looks only so deep, and misjudges each move by a random amount, so it errs
 * as people do: often by a little, and seldom by much.
 *
 * @param noise the standard deviation of its misjudgment, in hundredths of a seed
 */
record Level(int depth, int noise) {
  private static final List<Level> BELOW_FULL_STRENGTH =
      List.of(
          new Level(1, 900),
          new Level(1, 450),
          new Level(1, 250),
          new Level(2, 160),
          new Level(3, 100),
          new Level(4, 60),
          new Level(7, 35),
          new Level(11, 15),
          new Level(17, 0));

  /**
   * Of levels 1 to 7, on the scale of the rungs, from benchmarks/engine/elo_steps.py. The others
   * beat the highest rung too often to be rated by it.
   */
  private static final int[] RATINGS = {-930, -620, -170, 345, 735, 955, 1220};

  /**
   * The handicap for one move. A rating between those of two levels plays each move at one of them,
   * and more often at the nearer.
   */
  static Level forMove(Game game, Settings settings) {
    if (!settings.limitsStrength()) {
      return BELOW_FULL_STRENGTH.get(settings.level() - 1);
    }
    int lower = 0;
    while (RATINGS[lower + 1] < settings.elo()) {
      lower++;
    }
    // Another seed, or the draw of the level would decide the first move's misjudgment too.
    int draw =
        SeededRandom.forMove(game, ~settings.seed()).nextInt(RATINGS[lower + 1] - RATINGS[lower]);
    return BELOW_FULL_STRENGTH.get(RATINGS[lower] + draw < settings.elo() ? lower + 1 : lower);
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
