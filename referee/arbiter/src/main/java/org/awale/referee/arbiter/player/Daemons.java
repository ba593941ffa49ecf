package org.awale.referee.arbiter.player;

import java.time.Duration;

/** Starts threads that do not keep the program alive. */
public final class Daemons {
  private Daemons() {}

  public static Thread start(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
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
