package org.awale.engine.board;

/**
 * One player's six pits packed in a {@code long}, a byte for each, the first pit lowest.
 *
 * <p>No pit holds more than 72 seeds, so byte-wise sums never carry into the next pit and each
 * byte's top bit is free to serve as a flag.
 */
public final class Row {
  public static final int PITS = 6;

  /** One seed in each pit. */
  public static final long ONES = 0x0101_0101_0101L;

  /** The flag bit of each pit. */
  public static final long FLAGS = ONES << 7;

  private Row() {}

  /** Packs six counts. */
  public static long of(int... seeds) {
    long row = 0;
    for (int pit = 0; pit < PITS; pit++) {
      row |= (long) seeds[pit] << (8 * pit);
    }
    return row;
  }

  /** The seeds in one pit. */
  public static int seeds(long row, int pit) {
    return (int) (row >>> (8 * pit)) & 127;
  }

  /** The seeds in the row: the multiplication adds all six bytes into the sixth. */
  public static int sum(long row) {
    return (int) ((row * ONES) >>> 40) & 127;
  }

  /** Flags the pits that are not empty: adding 127 reaches the flag from 1 up. */
  public static long occupied(long row) {
    return (row + (FLAGS - ONES)) & FLAGS;
  }

  /** Flags the pits that hold at least as many seeds as the same pit of {@code minimums}. */
  public static long atLeast(long row, long minimums) {
    return (row + (FLAGS - minimums)) & FLAGS;
  }

  /** The row with only its flagged pits: a flag times 255 fills its byte. */
  public static long select(long row, long flags) {
    return row & (((flags & FLAGS) >>> 7) * 0xFF);
  }

  /** The row with no more seeds in a pit than the same pit of {@code caps} has. */
  public static long cap(long row, long caps) {
    return row ^ select(row ^ caps, atLeast(row, caps));
  }

  /** Turns flags into a set with bit n for pit n: the multiplication lines them up in one byte. */
  public static int pitSet(long flags) {
    return (int) (((flags >>> 7) * 0x0102_0408_1020_4080L) >>> 56);
  }
}
