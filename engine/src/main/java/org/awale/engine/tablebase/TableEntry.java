package org.awale.engine.tablebase;

/**
 * Reads the {@code int} that a probe returns. Every value is the net seeds that the mover still
 * wins from the board, whatever the stores hold.
 *
 * <p>From the lowest bit up it has the seeds that the mover secures, the seeds that the opponent
 * secures, and the estimate. Those 16 bits are stored; a probe adds the seeds on the board.
 */
public final class TableEntry {
  private static final int COUNT_BITS = 5;
  private static final int COUNT_MASK = (1 << COUNT_BITS) - 1;
  private static final int ESTIMATE_BIAS = 32;

  private TableEntry() {}

  /** The likeliest value. It lies between the bounds. */
  public static int estimate(int entry) {
    return ((entry >>> (2 * COUNT_BITS)) & 63) - ESTIMATE_BIAS;
  }

  /** What the mover is proved to force. */
  public static int lower(int entry) {
    return (2 * moverSecures(entry)) - (entry >>> Short.SIZE);
  }

  /** What the opponent is proved to hold the mover to. */
  public static int upper(int entry) {
    return (entry >>> Short.SIZE) - (2 * opponentSecures(entry));
  }

  /** Whether the bounds meet. */
  public static boolean isProved(int entry) {
    return lower(entry) == upper(entry);
  }

  static int moverSecures(int entry) {
    return entry & COUNT_MASK;
  }

  static int opponentSecures(int entry) {
    return (entry >>> COUNT_BITS) & COUNT_MASK;
  }

  static char stored(int moverSecures, int opponentSecures, int estimate) {
    return (char)
        (moverSecures
            | (opponentSecures << COUNT_BITS)
            | ((estimate + ESTIMATE_BIAS) << (2 * COUNT_BITS)));
  }

  static int of(char stored, int seeds) {
    return stored | (seeds << Short.SIZE);
  }
}
