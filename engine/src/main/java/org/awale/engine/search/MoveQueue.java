package org.awale.engine.search;

import org.awale.engine.board.Board;
import org.awale.engine.board.Row;

/**
 * Up to six moves in a {@code long}, sorted by a priority from 0 to {@link #TOP}, and then from the
 * last pit to the first. Each takes 10 bits, the next to play being the lowest.
 */
final class MoveQueue {
  static final long EMPTY = 0;
  static final int TOP = 62;

  private static final int BITS = 10;
  private static final long ONES = 0x4_0100_4010_0401L;
  private static final long FLAGS = ONES << (BITS - 1);

  private MoveQueue() {}

  /** A priority that costs no evaluation: captures, and then moves that stay in the row. */
  static int staticPriority(long own, long opp, int pit) {
    return 2 * Board.captured(own, opp, pit) + (Row.seeds(own, pit) + pit < Row.PITS ? 1 : 0);
  }

  static long add(long queue, int pit, int priority) {
    long item = ((priority + 1L) << 3) | pit;
    // An item's spare top bit survives the subtraction if it goes ahead of the new one.
    int shift = BITS * Long.bitCount(((queue | FLAGS) - item * ONES) & FLAGS);
    long ahead = queue & ((1L << shift) - 1);
    return ahead | (item << shift) | ((queue - ahead) << BITS);
  }

  static int pit(long queue) {
    return (int) queue & 7;
  }

  static int priority(long queue) {
    return (((int) queue >>> 3) & 63) - 1;
  }

  static long rest(long queue) {
    return queue >>> BITS;
  }
}
