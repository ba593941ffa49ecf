package org.awale.engine.uci;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.awale.engine.search.Progress;
import org.awale.engine.search.SearchControl;

/** The controls of one {@code go}, from when it is read until it is answered. */
final class PendingSearch {
  private final SearchControl control;
  private final boolean endless;
  private final CountDownLatch released;
  private volatile boolean pondering;

  /**
   * Starts the clock, unless the search ponders or has to wait for an earlier one.
   *
   * @param endless whether it has no limit
   */
  PendingSearch(boolean ponder, boolean infinite, boolean endless, boolean queued) {
    this.control = ponder || queued ? SearchControl.pondering() : SearchControl.started();
    this.endless = endless;
    this.released = new CountDownLatch(ponder || infinite ? 1 : 0);
    this.pondering = ponder;
  }

  /**
   * Returns the control once the search reaches the front of the queue, and starts its clock unless
   * it ponders.
   */
  SearchControl begin() {
    if (!pondering) {
      control.ponderHit();
    }
    return control;
  }

  void stop() {
    control.stop();
    released.countDown();
  }

  void ponderHit() {
    if (pondering) {
      pondering = false;
      control.ponderHit();
      released.countDown();
      stopIfWaitingForClient();
    }
  }

  /** Stops the search if only a further command would ever end it. */
  void stopIfWaitingForClient() {
    if (endless || pondering) {
      stop();
    }
  }

  /**
   * Waits until the protocol allows the answer: ponder and infinite hold it back.
   *
   * @param report runs whenever a report is due meanwhile
   */
  void awaitRelease(Runnable report) {
    try {
      while (!released.await(Progress.INTERVAL.toNanos(), TimeUnit.NANOSECONDS)) {
        report.run();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
