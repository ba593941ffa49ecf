package org.awale.engine.search;

import java.util.ArrayList;
import java.util.List;
import org.awale.engine.board.Game;
import org.awale.engine.board.Rules;
import org.awale.engine.eval.Network;
import org.awale.engine.tablebase.Tablebase;

/**
 * Lazy SMP. All threads search the same root and share only the transposition table, where the
 * helpers leave results that the main thread then need not find.
 */
final class SearchThreads {
  private final TranspositionTable table;
  private final Network network;
  private final List<SelectiveSearcher> selective = new ArrayList<>();
  private final List<Searcher> endgame;

  private Terms terms = new Terms(Rules.AWALE, Tablebase.none(), true);
  private boolean hasScores;

  /** What scores depend on besides the position. Those found on other terms are false. */
  private record Terms(Rules rules, Tablebase tablebase, boolean endsAsUsual) {
    // A record's own equals takes milliseconds to link, which would be on the clock.
    boolean isSameAs(Terms other) {
      return rules.differencesFrom(other.rules).isEmpty()
          && tablebase.equals(other.tablebase)
          && endsAsUsual == other.endsAsUsual;
    }
  }

  SearchThreads(TranspositionTable table, Network network, int threads) {
    this.table = table;
    this.network = network;
    for (int i = 0; i < threads; i++) {
      selective.add(new SelectiveSearcher(table, network));
    }
    // It stores no scores, so helpers would have nothing to give it.
    endgame = List.of(new EndgameSearcher(table));
  }

  boolean matches(Network wanted, int megabytes, int threads) {
    return network.equals(wanted) && table.megabytes() == megabytes && selective.size() == threads;
  }

  void clearTable() {
    table.clear();
    hasScores = false;
  }

  /**
   * Returns the best line of some candidates, of which it searches first those that are in pits.
   */
  Line search(
      Game game, Settings settings, int candidates, int pits, IterativeDeepening deepening) {
    List<? extends Searcher> searchers =
        game.position().seedsOnBoard() <= settings.tablebaseFor(game).maxSeeds()
            ? endgame
            : selective;
    adaptTo(game, settings);
    table.nextSearch();
    table.fitTo(deepening.mostNodes() * searchers.size());
    searchers.forEach(searcher -> searcher.begin(game, settings));
    SearchControl helperControl = SearchControl.started();
    List<Thread> helpers = new ArrayList<>();
    try {
      for (int i = 1; i < searchers.size(); i++) {
        helpers.add(startHelper(searchers.get(i), game, pits, i, helperControl));
      }
      Searcher mainSearcher = searchers.get(0);
      RootSearch root = new RootSearch(mainSearcher, game.position(), pits);
      deepening.setCounters(() -> helperNodes(searchers), () -> tableHits(searchers));
      RootLines lines =
          new RootLines(
              mainSearcher,
              root,
              game,
              settings,
              candidates,
              settings.multiPv(),
              /* isPinned= */ false);
      deepening.run(lines);
      return lines.lines().get(0);
    } finally {
      helperControl.stop();
      helpers.forEach(SearchThreads::join);
    }
  }

  private void adaptTo(Game game, Settings settings) {
    Terms wanted = new Terms(settings.rules(), settings.tablebase(), settings.endsAsUsual(game));
    if (!wanted.isSameAs(terms)) {
      terms = wanted;
      for (SelectiveSearcher searcher : selective) {
        searcher.adapt(game, settings);
      }
      if (hasScores) {
        table.clear();
      }
    }
    hasScores = true;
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
            depth += searcher.depthStep() + number % 2;
          }
        };
    Thread thread = new Thread(work, "search-helper-" + number);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private static long helperNodes(List<? extends Searcher> searchers) {
    long nodes = 0;
    for (int i = 1; i < searchers.size(); i++) {
      nodes += searchers.get(i).nodes();
    }
    return nodes;
  }

  private static long tableHits(List<? extends Searcher> searchers) {
    long hits = 0;
    for (Searcher searcher : searchers) {
      hits += searcher.tableHits();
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
