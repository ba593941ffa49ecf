package org.awale.engine.search;

/**
 * Lets another thread stop a search or report a ponder hit. Create it when the {@code go} arrives:
 * the search's time counts from then, or from the ponder hit.
 */
public final class SearchControl {
  private volatile long clockStartNanos = System.nanoTime();
  private volatile boolean pondering;
  private volatile boolean stopped;
  private volatile boolean mateRuledOut;

  private SearchControl(boolean pondering) {
    this.pondering = pondering;
  }

  /** A control for a search whose clock runs from now. */
  public static SearchControl started() {
    return new SearchControl(false);
  }

  /** A control for a search that ignores time until {@link #ponderHit}. */
  public static SearchControl pondering() {
    return new SearchControl(true);
  }

  public void stop() {
    stopped = true;
  }

  public void ponderHit() {
    if (pondering) {
      clockStartNanos = System.nanoTime();
      pondering = false;
    }
  }

  public boolean isStopped() {
    return stopped;
  }

  public boolean isPondering() {
    return pondering;
  }

  /** Whether a search for a mate has shown that there is none, and was not just cut short. */
  public boolean isMateRuledOut() {
    return mateRuledOut;
  }

  void ruleOutMate() {
    mateRuledOut = true;
  }

  /** The time spent on our own clock. */
  long clockNanos() {
    return pondering ? 0 : System.nanoTime() - clockStartNanos;
  }
}
