package org.awale.engine.eval;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Times a vector kernel against a plain one until the optimizing compiler has made it the faster.
 * On a busy machine that takes longer than anyone should wait, so the race goes on in the
 * background.
 */
final class KernelRace {
  private static final int WINS_IN_A_ROW = 5;
  private static final long MAX_GARBAGE_BYTES = 16 << 20;
  private static final Duration BACKGROUND_TIMEOUT = Duration.ofMinutes(1);

  /** Leaves the core to the search and the compiler. */
  private static final Duration BACKGROUND_PAUSE = Duration.ofMillis(50);

  private final BooleanSupplier vectorWinsRound;
  private final Runnable onVictory;
  private long liveBytes = usedBytes();

  KernelRace(BooleanSupplier vectorWinsRound, Runnable onVictory) {
    this.vectorWinsRound = vectorWinsRound;
    this.onVictory = onVictory;
  }

  /** Returns at the victory, or after some time. */
  void run(Duration longestWait, boolean mayCollect) {
    if (!race(longestWait, mayCollect ? this::collectGarbage : () -> {})) {
      Thread late =
          new Thread(
              () ->
                  race(BACKGROUND_TIMEOUT, () -> LockSupport.parkNanos(BACKGROUND_PAUSE.toNanos())),
              "kernel-race");
      late.setDaemon(true);
      late.start();
    }
  }

  private boolean race(Duration timeout, Runnable betweenRounds) {
    long deadline = System.nanoTime() + timeout.toNanos();
    for (int wins = 0; System.nanoTime() < deadline; betweenRounds.run()) {
      wins = vectorWinsRound.getAsBoolean() ? wins + 1 : 0;
      if (wins == WINS_IN_A_ROW) {
        onVictory.run();
        return true;
      }
    }
    return false;
  }

  /** Until it is compiled the kernel boxes every vector, and that garbage would stay resident. */
  private void collectGarbage() {
    if (usedBytes() - liveBytes > MAX_GARBAGE_BYTES) {
      System.gc();
      liveBytes = usedBytes();
    }
  }

  private static long usedBytes() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
