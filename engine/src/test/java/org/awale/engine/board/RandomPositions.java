package org.awale.engine.board;

import java.util.List;
import java.util.Random;

/** Makes positions for property tests. */
public final class RandomPositions {
  private RandomPositions() {}

  /** That many seeds scattered over the board, and the rest shared about evenly. */
  public static Position withSeeds(int seeds, Random random) {
    long[] rows = new long[2];
    for (int seed = 0; seed < seeds; seed++) {
      rows[random.nextInt(2)] += 1L << (8 * random.nextInt(Row.PITS));
    }
    int ownStore = (Board.SEEDS - seeds + random.nextInt(2)) / 2;
    return new Position(rows[0], rows[1], ownStore, Board.SEEDS - seeds - ownStore, Side.SOUTH);
  }

  /** Rules of which every part is chosen at random. */
  public static Rules rules(Random random) {
    Rules rules = Rules.AWALE;
    for (HouseRule rule : HouseRule.values()) {
      List<Object> choices = rule.choices();
      rules =
          rules.with(
              rule,
              choices.isEmpty()
                  ? random.nextInt(rule.min(), rule.max() + 1)
                  : choices.get(random.nextInt(choices.size())));
    }
    return rules;
  }

  /** That many seeds in a few pits or in all, and the rest of the rules' shared about evenly. */
  public static Position under(Rules rules, int seeds, Random random) {
    int[] pits = random.ints(random.nextInt(1, 30), 0, 2 * Row.PITS).toArray();
    long[] rows = new long[2];
    for (int seed = 0; seed < seeds; seed++) {
      int pit = pits[random.nextInt(pits.length)];
      rows[pit / Row.PITS] += 1L << (8 * (pit % Row.PITS));
    }
    int captured = rules.seeds() - seeds;
    int ownStore = Math.max(0, Math.min(captured, captured / 2 + random.nextInt(-3, 4)));
    return new Position(
        rows[0], rows[1], ownStore, captured - ownStore, Side.SOUTH, rules.grandSlam());
  }
}
