package org.awale.referee.tournament.play;

/**
 * How many engines a run keeps alive between games. One that is not suspended could take processor
 * time from a game, so few of those are kept. A suspended one costs only memory, and keeping it
 * saves a start, which for a JVM takes as long as dozens of quick games.
 *
 * @param awake how many may be alive and not suspended, those in play included
 * @param total how many may be alive
 * @param suspendedBytes how much memory the suspended ones may hold together
 */
public record PoolSize(int awake, int total, long suspendedBytes) {
  private static final int AWAKE_PER_SLOT = 4;
  private static final int TOTAL_PER_SLOT = 32;
  private static final int MOST_RUNGS_PER_SLOT = 10;
  private static final int MOST_SUSPENDED = 128;
  private static final long USUAL_ENGINE_BYTES = 128L << 20;

  /**
   * Sizes the pool for a machine. The engines in play get room to grow to their limit, and the
   * suspended ones half of what is left, so that none of them makes the machine swap.
   */
  public static PoolSize of(int slots, long availableBytes, long engineLimitBytes) {
    int awake = AWAKE_PER_SLOT * slots;
    return new PoolSize(
        awake,
        Math.min(TOTAL_PER_SLOT * slots, awake + MOST_SUSPENDED),
        Math.max(0, availableBytes - 2L * slots * engineLimitBytes) / 2);
  }

  /**
   * A rung is small and does nothing between its moves, so each slot may keep a ladder of them
   * besides.
   */
  public PoolSize withRungs(int rungs, int slots) {
    int more = Math.min(rungs, MOST_RUNGS_PER_SLOT) * slots;
    return new PoolSize(awake + more, total + more, suspendedBytes);
  }

  /** Returns how many engines a slot can expect to keep, which a schedule orders its games for. */
  public int enginesPerSlot(int slots, boolean suspended) {
    long kept =
        suspended ? Math.min(total, 2L * slots + suspendedBytes / USUAL_ENGINE_BYTES) : awake;
    return (int) (Math.max(awake, kept) / slots);
  }
}
