package org.awale.referee.app.cli.terminal;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.tournament.plan.Cancellation;
import org.jspecify.annotations.Nullable;

/** Turns Ctrl-C, or SIGTERM, into an orderly stop that takes under two seconds. */
public final class Interruption implements Cancellation, AutoCloseable {
  private static final long PATIENCE_MILLIS = 1_400;

  private final CountDownLatch over = new CountDownLatch(1);
  private final Thread hook;
  private @Nullable Runnable stop;
  private boolean happened;

  /** The farewell is printed last, and says how to go on. */
  public Interruption(Runnable farewell) {
    hook = new Thread(() -> interrupt(farewell), "interruption");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Until this is called, there is nothing to wait for. */
  @Override
  public synchronized void stopWith(Runnable action) {
    stop = action;
    if (happened) {
      action.run();
    }
  }

  @Override
  public synchronized boolean happened() {
    return happened;
  }

  @Override
  public synchronized void close() {
    over.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      happened = true;
    }
  }

  private void interrupt(Runnable farewell) {
    try {
      if (askToStop()) {
        var unused = over.await(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    farewell.run();
  }

  private synchronized boolean askToStop() {
    happened = true;
    if (stop != null) {
      Daemons.start("stop", stop);
    }
    return stop != null;
  }
}
