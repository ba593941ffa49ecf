package org.awale.referee.arbiter.testing;

import java.util.Random;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.Leftovers;
import org.awale.referee.arbiter.rules.Rules;

/** Draws house rules for the property tests. */
public final class RandomRules {
  private RandomRules() {}

  /** Half of the move limits are short enough to end a game, and a third have no few seeds. */
  public static Rules draw(Random random) {
    return new Rules(
        random.nextInt(Rules.FEWEST_SEEDS_PER_PIT, Rules.MOST_SEEDS_PER_PIT + 1),
        oneOf(GrandSlam.values(), random),
        random.nextInt(3) == 0 ? 0 : random.nextInt(1, 13),
        oneOf(Leftovers.values(), random),
        random.nextBoolean(),
        random.nextBoolean() ? Rules.DEFAULT_MAX_PLIES : random.nextInt(1, 250),
        random.nextInt(4) == 0);
  }

  private static <T> T oneOf(T[] choices, Random random) {
    return choices[random.nextInt(choices.length)];
  }
}
