package org.awale.engine.eval;

import org.awale.engine.board.Board;
import org.awale.engine.board.Row;

/**
 * The inputs of a {@link PatternNetwork}, from the mover's side. Each group is a table of patterns,
 * of which a board has exactly one. A pattern joins facts whose worth depends on each other, which
 * one layer could hardly learn from the pits alone.
 */
public final class PatternFeatures {
  public static final int PHASES = 4;
  public static final int PIT_COUNTS = 25;
  public static final int TEMPI = 16;
  public static final int SUMS = Board.SEEDS + 1;

  /** Two neighbouring pits' counts, in each phase: three pairs for each side. */
  public static final Group PAIRS = new Group(0, 2 * 3, PHASES * PIT_COUNTS * PIT_COUNTS);

  /**
   * The first and the last four pits of each row. A pit has three bits: its seeds up to 3, and
   * whether a last seed of the other side would land in it.
   */
  public static final Group WINDOWS = PAIRS.next(2 * 2, 1 << 12);

  /** Each whole row, in which a pit counts only up to the seeds that sow across. */
  public static final Group ROWS = WINDOWS.next(2, 2 * Tempi.STATES);

  /** Each side's fullest pit and its count, with the other side's tempi. */
  public static final Group GRANARIES = ROWS.next(2, PIT_COUNTS * Row.PITS * TEMPI);

  /** The pits that each side could capture, with its tempi. */
  public static final Group THREATS = GRANARIES.next(2, TEMPI << Row.PITS);

  /** Both sides' tempi, in each phase. */
  public static final Group RACE = THREATS.next(1, PHASES * TEMPI * TEMPI);

  /** The seeds in the two rows. */
  public static final Group TOTALS = RACE.next(1, SUMS * SUMS);

  public static final int COUNT = TOTALS.end();

  /** The inputs that are on in any board. */
  public static final int ACTIVE = 18;

  private static final int PER_SIDE = 8;
  private static final long PIT_CAPS = (PIT_COUNTS - 1) * Row.ONES;

  /** The most seeds on the board in each phase. */
  private static final int[] PHASE_ENDS = {17, 24, 34, Board.SEEDS};

  private static final byte[] PHASE_OF_SEEDS = new byte[128];

  /** Some tables of one size, whose inputs are numbered on from {@code first}. */
  public record Group(int first, int tables, int patterns) {
    public int input(int table, int pattern) {
      return first + table * patterns + pattern;
    }

    public int end() {
      return input(tables, 0);
    }

    private Group next(int nextTables, int nextPatterns) {
      return new Group(end(), nextTables, nextPatterns);
    }
  }

  static {
    for (int seeds = 0, phase = 0; seeds <= Board.MAX_SEEDS; seeds++) {
      phase += Math.min(seeds, Board.SEEDS) > PHASE_ENDS[phase] ? 1 : 0;
      PHASE_OF_SEEDS[seeds] = (byte) phase;
    }
  }

  private PatternFeatures() {}

  public static int mostSeeds(int phase) {
    return PHASE_ENDS[phase];
  }

  /**
   * Writes the {@link #ACTIVE} inputs of a board. The method is too long for the JIT to inline, on
   * purpose: its copies would use up the search's budget for inlining, and cost a twentieth of its
   * speed.
   */
  public static void inputs(long own, long opp, int[] inputs) {
    int seeds = Row.sum(own + opp);
    int phase = PHASE_OF_SEEDS[seeds];
    int ownState = Tempi.state(own);
    int oppState = Tempi.state(opp);
    int ownTempi = Math.min(TEMPI - 1, Tempi.ofState(ownState));
    int oppTempi = Math.min(TEMPI - 1, Tempi.ofState(oppState));
    for (int side = 0; side < 2; side++) {
      long row = side == 0 ? own : opp;
      long other = side == 0 ? opp : own;
      int state = side == 0 ? ownState : oppState;
      int tempi = side == 0 ? ownTempi : oppTempi;
      int otherTempi = side == 0 ? oppTempi : ownTempi;
      int at = side * PER_SIDE;

      long pits = Row.cap(row, PIT_CAPS);
      inputs[at] = PAIRS.input(3 * side, pair(phase, pits));
      inputs[at + 1] = PAIRS.input(3 * side + 1, pair(phase, pits >>> 16));
      inputs[at + 2] = PAIRS.input(3 * side + 2, pair(phase, pits >>> 32));
      inputs[at + 3] = ROWS.input(side, 2 * state + Math.min(1, Row.seeds(row, Row.PITS - 1)));
      inputs[at + 4] = GRANARIES.input(side, fullestPit(pits) * TEMPI + otherTempi);

      long landings = Board.landings(row);
      long windows = windows(landings, other);
      inputs[at + 5] = WINDOWS.input(2 * side, (int) windows & 0xFFF);
      inputs[at + 6] = WINDOWS.input(2 * side + 1, (int) (windows >>> 16) & 0xFFF);
      inputs[at + 7] =
          THREATS.input(side, Row.pitSet(Board.capturable(landings, other)) * TEMPI + tempi);
    }
    inputs[2 * PER_SIDE] = RACE.input(0, (phase * TEMPI + ownTempi) * TEMPI + oppTempi);
    inputs[2 * PER_SIDE + 1] =
        TOTALS.input(0, CrowdedBoard.rowSum(own, seeds) * SUMS + CrowdedBoard.rowSum(opp, seeds));
  }

  /** The first four and the last four of the other row's pits, with the moves that land in them. */
  private static long windows(long landings, long other) {
    long pits = Row.cap(other, 3 * Row.ONES) | (((landings | (landings << 1)) & Row.FLAGS) >>> 5);
    long pairs = (pits | (pits >>> 5)) & 0x3F_003F_003FL;
    return pairs | (pairs >>> 10);
  }

  private static int pair(int phase, long pits) {
    return (phase * PIT_COUNTS + Row.seeds(pits, 0)) * PIT_COUNTS + Row.seeds(pits, 1);
  }

  /** The largest of six times a pit's count plus its number. */
  private static int fullestPit(long pits) {
    long ranks = pits * Row.PITS + 0x0504_0302_0100L;
    int best = Math.max((int) ranks & 0xFF, (int) (ranks >>> 8) & 0xFF);
    best = Math.max(best, Math.max((int) (ranks >>> 16) & 0xFF, (int) (ranks >>> 24) & 0xFF));
    return Math.max(best, Math.max((int) (ranks >>> 32) & 0xFF, (int) (ranks >>> 40) & 0xFF));
  }
}
