package org.awale.engine.search;

import java.time.Duration;

/**
 * The time for one move.
 *
 * @param targetNanos no new iteration starts after about this long
 * @param maximumNanos the search is cut off after this long
 */
record TimePlan(long targetNanos, long maximumNanos) {
  private static final long UNLIMITED = Long.MAX_VALUE / 16;
  private static final Duration MAX_DURATION = Duration.ofDays(1000);

  /** Kept on the clock against pauses that we cannot foresee, such as those of a loaded machine. */
  private static final long RESERVE_NANOS = Duration.ofMillis(300).toNanos();

  /** Games are decided long before they end, so the clock is spent as if few moves were left. */
  private static final int HORIZON_MOVES = 22;

  /** The moves for which overhead is set aside, since an ending can last far beyond the horizon. */
  private static final int LONG_ENDING_MOVES = 150;

  static TimePlan of(Limits limits, Duration overhead) {
    Limits.Clock clock = limits.clock();
    TimePlan plan = clock == null ? new TimePlan(UNLIMITED, UNLIMITED) : of(clock, nanos(overhead));
    Duration moveTime = limits.moveTime();
    if (moveTime == null) {
      return plan;
    }
    long fixed = Math.max(nanos(moveTime) - nanos(overhead), nanos(moveTime) / 10);
    return new TimePlan(plan.targetNanos, Math.min(fixed, plan.maximumNanos));
  }

  // Once the clock is down to the reserve, a move takes less than the increment on average.
  private static TimePlan of(Limits.Clock clock, long overhead) {
    int moves = clock.movesToGo() > 0 ? Math.min(clock.movesToGo(), HORIZON_MOVES) : HORIZON_MOVES;
    long left = Math.max(0, nanos(clock.left()) - overhead);
    long netOverhead = Math.max(0, overhead - nanos(clock.increment()));
    long futureOverhead = netOverhead * (clock.movesToGo() > 0 ? moves : LONG_ENDING_MOVES);
    long spare = Math.max(0, left - RESERVE_NANOS - futureOverhead);
    long increment = Math.max(0, nanos(clock.increment()) - overhead);
    long baseTime = spare / moves + Math.min(increment * 2 / 3, left / 10);
    long share = baseTime + left / 200;
    long maximum = Math.min(share + 2 * baseTime, left / 4 + spare / 2);
    // The iteration that crosses the target still finishes, so the target is below the move's
    // share.
    return new TimePlan(Math.min(share, maximum) * 2 / 3, maximum);
  }

  boolean isTimed() {
    return maximumNanos != UNLIMITED;
  }

  private static long nanos(Duration time) {
    return time.isNegative()
        ? 0
        : (time.compareTo(MAX_DURATION) > 0 ? MAX_DURATION : time).toNanos();
  }
}
