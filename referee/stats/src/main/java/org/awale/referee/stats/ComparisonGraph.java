package org.awale.referee.stats;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Who has met whom. Each pairing is listed once, under its higher-numbered player. */
final class ComparisonGraph {
  /** A round robin of 200 is within this, and so is a Swiss of 1,000 and 40 rounds. */
  private static final int FEW_PAIRINGS = 20_000;

  private final int[][] opponents;
  private final boolean[] rated;
  private int pairings;

  ComparisonGraph(FieldResults results) {
    opponents = new int[results.players()][];
    rated = new boolean[results.players()];
    for (int player = 0; player < opponents.length; player++) {
      opponents[player] = results.sums(player).opponents();
      pairings += opponents[player].length;
      for (int opponent : opponents[player]) {
        rated[player] = true;
        rated[opponent] = true;
      }
    }
  }

  int players() {
    return opponents.length;
  }

  int[] opponents(int player) {
    return opponents[player];
  }

  /** Returns the players who have a game. */
  int[] rated() {
    return IntStream.range(0, rated.length).filter(player -> rated[player]).toArray();
  }

  /** Returns whether the field is cheap enough to be rated to the last digits. */
  boolean hasFewPairings() {
    return pairings <= FEW_PAIRINGS;
  }

  /** Returns zeros, with a place for each pairing and a full last row for the first move. */
  SymmetricMatrix newMatrix() {
    int[][] columns = Arrays.copyOf(opponents, players() + 1);
    columns[players()] = IntStream.range(0, players()).toArray();
    return new SymmetricMatrix(columns);
  }
}
