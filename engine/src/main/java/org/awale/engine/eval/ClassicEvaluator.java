package org.awale.engine.eval;

import org.awale.engine.board.Board;
import org.awale.engine.board.Row;

/** The hand-written evaluation: the sum of the {@link Term}s that players are taught. */
public final class ClassicEvaluator implements Evaluator {
  private static final int GRANARY_SEEDS = 12;

  @Override
  public int evaluate(long own, long opp) {
    // The weights are tapered from the usual start, and hold for any fuller board.
    int seeds = Math.min(Board.SEEDS, Row.sum(own + opp));
    int sum =
        Term.INITIATIVE.weigh(1, 0, seeds)
            + Term.POTENTIAL.weigh(Row.sum(own), Row.sum(opp), seeds)
            + Term.GRANARY.weigh(granaries(own), granaries(opp), seeds)
            + Term.MOBILITY.weigh(mobility(own), mobility(opp), seeds)
            + Term.EXPOSURE.weigh(exposure(own), exposure(opp), seeds)
            + Term.THREAT.weigh(threat(own, opp), threat(opp, own), seeds)
            + Term.WAITING.weigh(waiting(own), waiting(opp), seeds)
            + Term.STARVING.weigh(starving(own), starving(opp), seeds);
    return sum / Board.SEEDS;
  }

  static int granaries(long row) {
    return Long.bitCount(Row.atLeast(row, GRANARY_SEEDS * Row.ONES));
  }

  static int mobility(long row) {
    return Long.bitCount(Row.occupied(row));
  }

  static int exposure(long row) {
    return Long.bitCount(Row.occupied(row) & ~Row.atLeast(row, 3 * Row.ONES));
  }

  static int threat(long row, long other) {
    int most = 0;
    int crossing = Row.pitSet(Row.atLeast(row, Board.CROSSING));
    for (int rest = crossing; rest != 0; rest &= rest - 1) {
      most = Math.max(most, Board.captured(row, other, Integer.numberOfTrailingZeros(rest)));
    }
    return most;
  }

  static int waiting(long row) {
    return Long.bitCount(Row.occupied(row) & ~Row.atLeast(row, Board.CROSSING));
  }

  static int starving(long row) {
    long staying = Row.select(row, ~Row.atLeast(row, Board.CROSSING));
    // Multiplying gives running totals; their sum counts a seed once for each pit ahead of it.
    return Row.sum((staying * Row.ONES) << 8);
  }
}
