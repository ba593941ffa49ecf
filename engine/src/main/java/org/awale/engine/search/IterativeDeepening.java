package org.awale.engine.search;

import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Iterative deepening for one move: searches deeper each time until a limit is reached, and reports
 * each depth's lines.
 */
final class IterativeDeepening {
  private static final long NANOS_PER_NODE = 200;

  /** For the search for mates at the first depth. */
  private static final long MATE_NODES = 500;

  /** For its last try, once the other search has seen the end and stops. */
  private static final long LAST_MATE_NODES = 2_000_000;

  /** A selective search this deep takes a millisecond, and has a move in case there is no mate. */
  private static final int DEPTH_BEFORE_MATE = 24;

  private final long startNanos = System.nanoTime();
  private final Limits limits;
  private final TimePlan plan;
  private final SearchControl control;
  private final Consumer<Progress> listener;
  private LongSupplier otherNodes = () -> 0;
  private LongSupplier tableHits = () -> 0;
  private List<Line> reportedLines = List.of();
  private int reportedDepth;
  private long reportedNanos = startNanos;

  IterativeDeepening(
      Limits limits, Settings settings, SearchControl control, Consumer<Progress> listener) {
    this.limits = limits;
    this.plan = TimePlan.of(limits, settings.moveOverhead());
    this.control = control;
    this.listener = listener;
  }

  /** Sets where the reports get the helper threads' nodes and all threads' tablebase hits. */
  void setCounters(LongSupplier nodesOfHelpers, LongSupplier allTableHits) {
    otherNodes = nodesOfHelpers;
    tableHits = allTableHits;
  }

  /** About the most nodes that one thread will search. */
  long mostNodes() {
    return Math.min(limits.nodes(), plan.maximumNanos() / NANOS_PER_NODE);
  }

  /** Searches the root, and leaves its best lines in order. */
  void run(RootLines lines) {
    deepen(lines);
    if (limits.mate() > 0 && !lines.isPinned()) {
      findMate(lines);
    }
  }

  private void deepen(RootLines lines) {
    Searcher searcher = lines.searcher();
    RootSearch root = lines.root();
    int stableDepths = 0;
    int step = searcher.depthStep();
    int lastDepth = lastDepth(lines);
    for (int done = 0; done < lastDepth; ) {
      int depth = done == 0 ? 1 : Math.min(lastDepth, (done / step + 1) * step);
      RootSearch.RootMove before = root.get(0);
      if (!iterate(lines, depth)) {
        report(lines, done);
        return;
      }
      report(lines, depth);
      RootSearch.RootMove best = root.get(0);
      boolean stable = best.pit() == before.pit() && best.score() > before.score() - 30;
      stableDepths = stable ? stableDepths + depth - done : 0;
      done = depth;
      if (lines.isSolved(depth)
          || hardLimitReached(searcher)
          || softLimitReached(root, depth, stableDepths)) {
        return;
      }
    }
  }

  /** A win can come with the opponent's move, so that of N moves may take twice as many plies. */
  private int lastDepth(RootLines lines) {
    if (limits.mate() == 0) {
      return limits.depth();
    }
    return Math.min(limits.depth(), lines.isPinned() ? 2 * limits.mate() : DEPTH_BEFORE_MATE);
  }

  private void findMate(RootLines lines) {
    LongSupplier helpers = otherNodes;
    otherNodes = () -> helpers.getAsLong() + lines.mateNodes();
    BooleanSupplier mustStop = reportingUntil(lines.searcher(), this::isOutOfTime);
    boolean finished = lines.findMates(2 * limits.mate(), limits.nodes(), mustStop);
    lines.followMates();
    report(lines, reportedDepth);
    boolean found =
        reportedLines.get(0).score() instanceof Score.Forced forced
            && forced.moves() > 0
            && forced.moves() <= limits.mate();
    if (finished && !found) {
      control.ruleOutMate();
    }
  }

  /** Returns whether the depth was finished. */
  private boolean iterate(RootLines lines, int depth) {
    Searcher searcher = lines.searcher();
    boolean finished;
    do {
      // The first depth is never cut short, so that there is always a move with a score.
      searcher.stopWhen(reportingUntil(searcher, () -> depth > 1 && hardLimitReached(searcher)));
      finished = lines.iterate(depth);
      lines.lookForMates(
          mateNodes(lines, depth), reportingUntil(searcher, () -> depth > 1 && isOutOfTime()));
    } while (lines.followMates() && finished);
    return finished;
  }

  /**
   * A node of the search for mates is several times cheaper than one that is evaluated. Where a
   * table leaves one move, the other search needs hardly any nodes, so the depth counts too.
   */
  private long mateNodes(RootLines lines, int depth) {
    long earned = lines.searcher().nodes() + MATE_NODES * depth * depth;
    long wanted = depth > 1 && lines.isSolved(depth) ? Math.max(earned, LAST_MATE_NODES) : earned;
    return Math.max(MATE_NODES, Math.min(wanted, mostNodes() / 2));
  }

  private boolean hardLimitReached(Searcher searcher) {
    return searcher.nodes() >= limits.nodes() || isOutOfTime();
  }

  /** Ends the work that comes before the search, so that some time is left for that. */
  boolean isHalfOutOfTime() {
    return isStoppedOrPast(plan.maximumNanos() / 2);
  }

  private boolean isOutOfTime() {
    return isStoppedOrPast(plan.maximumNanos());
  }

  private boolean isStoppedOrPast(long nanos) {
    return control.isStopped() || (isClockRunning() && control.clockNanos() >= nanos);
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

  private void report(RootLines lines, int depth) {
    reportedLines = lines.lines();
    reportedDepth = depth;
    reportAgain(lines.searcher());
  }

  /** The condition on which a search stops, which also reports when that is due. */
  private BooleanSupplier reportingUntil(Searcher searcher, BooleanSupplier mustStop) {
    return () -> {
      if (System.nanoTime() - reportedNanos >= Progress.INTERVAL.toNanos()) {
        reportAgain(searcher);
      }
      return mustStop.getAsBoolean();
    };
  }

  private void reportAgain(Searcher searcher) {
    reportedNanos = System.nanoTime();
    Progress.Effort effort =
        new Progress.Effort(
            searcher.nodes() + otherNodes.getAsLong(),
            tableHits.getAsLong(),
            searcher.table.permille(),
            Duration.ofNanos(reportedNanos - startNanos));
    int rank = 0;
    for (Line line : reportedLines) {
      listener.accept(new Progress(reportedDepth, ++rank, line, effort));
    }
  }
}
