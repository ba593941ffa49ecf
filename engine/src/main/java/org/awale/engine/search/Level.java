package org.awale.engine.search;

import java.util.List;
import java.util.Random;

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

  /** The handicap of a level from 1 to 9. */
  static Level of(int level) {
    return BELOW_FULL_STRENGTH.get(level - 1);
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
