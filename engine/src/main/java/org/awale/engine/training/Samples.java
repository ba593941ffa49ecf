package org.awale.engine.training;

import java.util.Arrays;

/** Boards, each with the net seeds (in hundredths) that its mover went on to win. */
public final class Samples {
  static final int MAX_SIZE = 1_000_000_000;

  private static final long ROW = (1L << 48) - 1;

  // Two longs a sample: the mover's row with the target above it, and the other row.
  private long[] words;
  private int size;

  public Samples(int capacity) {
    words = new long[2 * Math.max(1, capacity)];
  }

  public void add(long own, long opp, int target) {
    if (2 * size == words.length) {
      words = Arrays.copyOf(words, 2 * words.length);
    }
    words[2 * size] = own | ((long) target << 48);
    words[2 * size + 1] = opp;
    size++;
  }

  void addAll(Samples more) {
    for (int i = 0; i < more.size; i++) {
      add(more.own(i), more.opp(i), more.target(i));
    }
  }

  public int size() {
    return size;
  }

  public long own(int index) {
    return words[2 * index] & ROW;
  }

  public long opp(int index) {
    return words[2 * index + 1];
  }

  public int target(int index) {
    return (int) (words[2 * index] >> 48);
  }
}
