package org.awale.referee.stats;

import java.util.Arrays;

/** One player's results against each opponent that it has met, in the order of their numbers. */
final class Meetings {
  private static final int OUTCOMES = 3;

  private int[] opponents = new int[0];

  /** For each opponent, the games in which it made 0, 1 and 2 half points. */
  private int[] counts = new int[0];

  private int size;

  void add(int opponent, int wins, int draws, int losses) {
    int at = find(opponent);
    if (at < 0) {
      at = -at - 1;
      insert(at, opponent);
    }
    counts[OUTCOMES * at] += losses;
    counts[OUTCOMES * at + 1] += draws;
    counts[OUTCOMES * at + 2] += wins;
  }

  int size() {
    return size;
  }

  int opponent(int at) {
    return opponents[at];
  }

  int games(int at) {
    return count(at, 0) + count(at, 1) + count(at, 2);
  }

  double points(int at) {
    return count(at, 2) + count(at, 1) / 2.0;
  }

  int count(int at, int halfPoints) {
    return counts[OUTCOMES * at + halfPoints];
  }

  /** Returns an opponent's place, as {@link Arrays#binarySearch} does. */
  int find(int opponent) {
    return Arrays.binarySearch(opponents, 0, size, opponent);
  }

  int[] opponentsBelow(int player) {
    return Arrays.copyOf(opponents, -find(player) - 1);
  }

  private void insert(int at, int opponent) {
    if (size == opponents.length) {
      opponents = Arrays.copyOf(opponents, 2 * size + 4);
      counts = Arrays.copyOf(counts, OUTCOMES * opponents.length);
    }
    System.arraycopy(opponents, at, opponents, at + 1, size - at);
    System.arraycopy(counts, OUTCOMES * at, counts, OUTCOMES * (at + 1), OUTCOMES * (size - at));
    opponents[at] = opponent;
    Arrays.fill(counts, OUTCOMES * at, OUTCOMES * (at + 1), 0);
    size++;
  }
}
