package org.awale.referee.arbiter.process;

import java.io.IOException;
import java.util.concurrent.Semaphore;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.player.MachineFailure;

/** Tries whether the machine has room for one more engine, by taking that much for a moment. */
public final class Headroom {
  /** A JVM starts about twenty. */
  private static final int THREADS = 32;

  private static final long MEMORY_BYTES = 64L << 20;

  private Headroom() {}

  /** Throws a {@link MachineFailure} that names what is short. */
  public static void require() {
    require(THREADS);
  }

  /** Requires room for an engine that may have some processes and threads. */
  public static void require(int threads) {
    try {
      OpenFiles.requireSpare();
    } catch (IOException e) {
      throw new MachineFailure(
          "the referee is running out of open files. Raise the limit (ulimit -n), or lower the concurrency.",
          e);
    }
    startThreads(Math.max(threads, THREADS));
    long memory = AvailableMemory.bytes();
    if (memory > 0 && memory < MEMORY_BYTES) {
      throw new MachineFailure(
          "the machine is out of memory. Free some, or lower the concurrency.");
    }
  }

  private static void startThreads(int count) {
    Semaphore done = new Semaphore(0);
    try {
      for (int i = 0; i < count; i++) {
        Daemons.start("headroom", done::acquireUninterruptibly);
      }
    } catch (OutOfMemoryError e) {
      throw new MachineFailure(
          "the machine is running out of processes or memory. Raise the limit (ulimit -u, ulimit -v), or lower the concurrency.",
          e);
    } finally {
      done.release(count);
    }
  }
}
