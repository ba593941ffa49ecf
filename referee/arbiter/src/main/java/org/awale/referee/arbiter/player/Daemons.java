package org.awale.referee.arbiter.player;

import java.time.Duration;
import java.util.List;

/** Starts threads that do not keep the program alive. */
public final class Daemons {
  private Daemons() {}

  public static Thread start(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /**
   * Interrupts threads, and waits for each up to a limit, so that none writes after its owner has
   * closed. It waits even if this thread has been interrupted already.
   */
  public static void end(List<Thread> threads, Duration limit) {
    boolean interrupted = Thread.interrupted();
    threads.forEach(Thread::interrupt);
    threads.forEach(thread -> join(thread, limit));
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Waits until a thread ends, the limit passes, or the waiting thread is interrupted. */
  public static void join(Thread thread, Duration limit) {
    try {
      thread.join(Math.max(1, limit.toMillis()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
