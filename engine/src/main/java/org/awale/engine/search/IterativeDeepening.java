package org.awale.engine.search;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Iterative deepening for one move: searches deeper each time until a limit is reached, and reports
 * each depth's lines.
 */
final class IterativeDeepening {
  private static final long NANOS_PER_NODE = 200;

  private final long startNanos = System.nanoTime();
  private final Limits limits;
  private final TimePlan plan;
  private final SearchControl control;
  private final Consumer<Progress> listener;
  private LongSupplier helperNodes = () -> 0;
  private LongSupplier tableHits = () -> 0;

  IterativeDeepening(
      Limits limits, Settings settings, SearchControl control, Consumer<Progress> listener) {
    this.limits = limits;
    this.plan = TimePlan.of(limits, settings.moveOverhead());
    this.control = control;
    this.listener = listener;
  }

  /** Sets where the reports get the helper threads' nodes and all threads' tablebase hits. */
  void setCounters(LongSupplier nodesOfHelpers, LongSupplier allTableHits) {
    helperNodes = nodesOfHelpers;
    tableHits = allTableHits;
  }

  /** About the most nodes that one thread will search. */
  long mostNodes() {
    return Math.min(limits.nodes(), plan.maximumNanos() / NANOS_PER_NODE);
  }

  /** Searches the root, and leaves its best {@code ranks} moves in order. */
  void run(Searcher searcher, RootSearch root, int ranks) {
    int stableDepths = 0;
    int step = searcher.depthStep();
    for (int done = 0; done < limits.depth(); ) {
      int depth = done == 0 ? 1 : Math.min(limits.depth(), (done / step + 1) * step);
      RootSearch.RootMove before = root.get(0);
      if (!root.iterate(depth, ranks)) {
        report(searcher, root, done, ranks);
        return;
      }
      report(searcher, root, depth, ranks);
      RootSearch.RootMove best = root.get(0);
      boolean stable = best.pit() == before.pit() && best.score() > before.score() - 30;
      stableDepths = stable ? stableDepths + depth - done : 0;
      done = depth;
      if (isSolved(root, depth, ranks)
          || hardLimitReached(searcher)
          || softLimitReached(root, depth, stableDepths)) {
        return;
      }
      // The first depth is never cut short, so that there is always a move with a score.
      searcher.stopWhen(() -> hardLimitReached(searcher));
    }
  }

  private boolean hardLimitReached(Searcher searcher) {
    return control.isStopped()
        || searcher.nodes() >= limits.nodes()
        || (isClockRunning() && control.clockNanos() >= plan.maximumNanos());
  }

  private boolean isClockRunning() {
    return plan.isTimed() && !control.isPondering();
  }

  /**
   * The soft time limit, tested between iterations. It is later while the best move keeps changing,
   * and earlier once the move has been stable for several depths.
   */
  private boolean softLimitReached(RootSearch root, int depth, int stableDepths) {
    if (!isClockRunning()) {
      return false;
    }
    if (root.size() == 1 && depth >= 8) {
      return true;
    }
    return control.clockNanos() >= plan.targetNanos() / 10 * Math.max(7, 16 - 2 * stableDepths);
  }

  private static boolean isSolved(RootSearch root, int depth, int ranks) {
    for (int rank = 0; rank < ranks; rank++) {
      int score = root.get(rank).score();
      if (!Scores.isForced(score) || Scores.WIN - Math.abs(score) > depth) {
        return false;
      }
    }
    return true;
  }

  private void report(Searcher searcher, RootSearch root, int depth, int ranks) {
    long nodes = searcher.nodes() + helperNodes.getAsLong();
    Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
    for (int rank = 0; rank < ranks; rank++) {
      Line line = root.line(rank);
      listener.accept(new Progress(depth, rank + 1, line, nodes, tableHits.getAsLong(), elapsed));
    }
  }
}
