package org.awale.engine.search;

import java.util.ArrayList;
import java.util.List;
import org.awale.engine.board.Game;
import org.awale.engine.eval.Evaluator;

/**
 * Lazy SMP. All threads search the same root and share only the transposition table, where the
 * helpers leave results that the main thread then need not find.
 */
final class SearchThreads {
  private final TranspositionTable table;
  private final Evaluator evaluator;
  private final List<SelectiveSearcher> searchers = new ArrayList<>();

  SearchThreads(TranspositionTable table, Evaluator evaluator, int threads) {
    this.table = table;
    this.evaluator = evaluator;
    for (int i = 0; i < threads; i++) {
      searchers.add(new SelectiveSearcher(table, evaluator));
    }
  }

  boolean matches(Evaluator wanted, int megabytes, int threads) {
    return evaluator.equals(wanted)
        && table.megabytes() == megabytes
        && searchers.size() == threads;
  }

  void clearTable() {
    table.clear();
  }

  /** Searches some of the root's pits, and returns them with the best {@code ranks} in order. */
  RootSearch search(
      Game game, Settings settings, int pits, int ranks, IterativeDeepening deepening) {
    table.nextSearch();
    searchers.forEach(searcher -> searcher.begin(game, settings));
    SearchControl helperControl = SearchControl.started();
    List<Thread> helpers = new ArrayList<>();
    try {
      for (int i = 1; i < searchers.size(); i++) {
        helpers.add(startHelper(searchers.get(i), game, pits, i, helperControl));
      }
      Searcher mainSearcher = searchers.get(0);
      RootSearch root = new RootSearch(mainSearcher, game.position(), pits);
      deepening.setCounters(this::helperNodes, this::tableHits);
      deepening.run(mainSearcher, root, Math.min(ranks, root.size()));
      return root;
    } finally {
      helperControl.stop();
      helpers.forEach(SearchThreads::join);
    }
  }

  private static Thread startHelper(
      Searcher searcher, Game game, int pits, int number, SearchControl helperControl) {
    RootSearch root = new RootSearch(searcher, game.position(), pits);
    searcher.stopWhen(helperControl::isStopped);
    Runnable work =
        () -> {
          // Every other helper skips depths, so that the threads do not move in step.
          int depth = 1;
          while (depth <= Limits.MAX_DEPTH && root.iterate(depth, 1)) {
            depth += 1 + number % 2;
          }
        };
    Thread thread = new Thread(work, "search-helper-" + number);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private long helperNodes() {
    long nodes = 0;
    for (int i = 1; i < searchers.size(); i++) {
      nodes += searchers.get(i).nodes();
    }
    return nodes;
  }

  private long tableHits() {
    long hits = 0;
    for (SelectiveSearcher searcher : searchers) {
      hits += searcher.prober().hits();
    }
    return hits;
  }

  // A helper must have ended before its searcher is used again. It stops within microseconds, so
  // the wait ignores interrupts.
  private static void join(Thread helper) {
    boolean interrupted = false;
    while (helper.isAlive()) {
      try {
        helper.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
