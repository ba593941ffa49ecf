package org.awale.engine.tablebase;

import org.awale.engine.board.Board;
import org.awale.engine.board.Row;

/** Finds the boards from which one move leads to a given board without a capture. */
final class UnmoveGenerator {
  private static final int PIT_BITS = 3;

  private UnmoveGenerator() {}

  /** Adds each such parent to {@code out}, to be read with {@link #rank} and {@link #pit}. */
  static void list(int seeds, long own, long opp, LongList out) {
    if (own == 0) {
      return; // the move would have failed to feed
    }
    for (long empty = ~Row.occupied(opp) & Row.FLAGS; empty != 0; empty &= empty - 1) {
      unsow(seeds, own, opp, Long.numberOfTrailingZeros(empty) >>> 3, out);
    }
  }

  static long rank(long unmove) {
    return unmove >>> PIT_BITS;
  }

  static int pit(long unmove) {
    return (int) unmove & ((1 << PIT_BITS) - 1);
  }

  /** Picks the seeds up again in the order of sowing: each one may have been the last. */
  private static void unsow(int seeds, long own, long opp, int origin, LongList out) {
    long sower = opp;
    long other = own;
    for (int target = next(origin, origin); ; target = next(target, origin)) {
      sower += 1L << (8 * origin);
      if (target < Row.PITS) {
        if (Row.seeds(sower, target) == 0) {
          return;
        }
        sower -= 1L << (8 * target);
      } else {
        if (Row.seeds(other, target - Row.PITS) == 0) {
          return;
        }
        other -= 1L << (8 * (target - Row.PITS));
        if (Board.afterCapture(sower, own, origin) != own) {
          continue;
        }
      }
      out.add((Ranking.rank(seeds, sower, other) << PIT_BITS) | origin);
    }
  }

  private static int next(int pit, int origin) {
    int following = pit == 11 ? 0 : pit + 1;
    return following == origin ? origin + 1 : following;
  }
}
