package org.awale.engine.api;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.awale.engine.search.SearchControl;

/** One search of an {@link Engine}, which runs, waits for its turn, or has ended. */
public final class Search {
  /** It ponders, so that its clock waits until the search begins. */
  final SearchControl control = SearchControl.pondering();

  final CompletableFuture<Line> result = new CompletableFuture<>();
  final boolean isEndless;
  private final Runnable refuseEnginesThread;

  Search(boolean isEndless, Runnable refuseEnginesThread) {
    this.isEndless = isEndless;
    this.refuseEnginesThread = refuseEnginesThread;
  }

  /** Ends the search at once, with the best line so far. Any thread may call it, at any time. */
  public void stop() {
    control.stop();
  }

  /**
   * Waits for the end of the search.
   *
   * @return the line whose first move the engine plays
   * @throws InterruptedException if this thread is interrupted, which stops the search too
   * @throws IllegalStateException if the search failed, as when its listener threw; that is then
   *     the cause
   */
  public Line await() throws InterruptedException {
    if (!result.isDone()) {
      refuseEnginesThread.run();
    }
    try {
      return result.get();
    } catch (InterruptedException e) {
      stop();
      throw e;
    } catch (ExecutionException e) {
      throw new IllegalStateException("the search failed: " + e.getCause(), e);
    }
  }

  /**
   * Returns what {@link #await} will, for a thread that may not wait, such as a GUI's. Cancelling
   * it stops the search. What depends on it never runs on the engine's thread.
   */
  public CompletableFuture<Line> future() {
    CompletableFuture<Line> copy = result.whenCompleteAsync((line, failure) -> {});
    var unused = copy.whenComplete((line, failure) -> stop());
    return copy;
  }
}
