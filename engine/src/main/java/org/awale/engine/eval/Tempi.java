package org.awale.engine.eval;

import org.awale.engine.board.Board;
import org.awale.engine.board.Row;

/** Counts the most moves that a row can make before it has to sow across. */
public final class Tempi {
  public static final int STATES_OF_TWO_PITS = 7 * 6;
  public static final int STATES_OF_THREE_PITS = STATES_OF_TWO_PITS * 5;
  static final int STATES = STATES_OF_THREE_PITS * 4 * 3;

  // A pit that would sow across is out of play however full, so each of the first five pits is a
  // digit, with a base of 7, 6, 5, 4 and 3. These hold the place values, 16 bits apart.
  private static final long EVEN_PLACES = (1L << 32) | (42L << 16) | 840;
  private static final long ODD_PLACES = (7L << 32) | (210L << 16);
  private static final long EVEN_PITS = 0xFF_00FF_00FFL;
  private static final long ODD_PITS = 0xFF_00FFL;
  private static final int STATE_MASK = 4095;
  private static final byte[] COUNTS = new byte[STATE_MASK + 1];

  static {
    for (int state = 0; state < STATES; state++) {
      fill(Row.of(state % 7, state / 7 % 6, state / 42 % 5, state / 210 % 4, state / 840, 0));
    }
  }

  private Tempi() {}

  public static int of(long row) {
    return COUNTS[state(row)];
  }

  static int ofState(int state) {
    return COUNTS[state];
  }

  /** Numbers the rows that differ in what they can play without sowing across. */
  static int state(long row) {
    long crossing = Row.atLeast(row, Board.CROSSING);
    long digits = Row.select(row, ~crossing) | Row.select(Board.CROSSING, crossing);
    long sum = ((digits & EVEN_PITS) * EVEN_PLACES) + (((digits >>> 8) & ODD_PITS) * ODD_PLACES);
    return (int) (sum >>> 32) & STATE_MASK;
  }

  private static int fill(long row) {
    int state = state(row);
    if (COUNTS[state] == 0) {
      int quiet = Row.pitSet(Row.occupied(row) & ~Row.atLeast(row, Board.CROSSING));
      for (; quiet != 0; quiet &= quiet - 1) {
        long next = Board.sowOwn(row, Integer.numberOfTrailingZeros(quiet));
        COUNTS[state] = (byte) Math.max(COUNTS[state], 1 + fill(next));
      }
    }
    return COUNTS[state];
  }
}
