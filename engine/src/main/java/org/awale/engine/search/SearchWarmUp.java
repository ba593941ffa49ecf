package org.awale.engine.search;

import java.time.Duration;
import java.util.List;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Game;
import org.awale.engine.eval.Evaluator;

/**
 * Has the JIT compile the search before the clock runs. The JIT discards compiled code whenever a
 * branch is first taken, so the warm-up covers every phase of a game, the ending first.
 */
final class SearchWarmUp {
  private static final List<String> POSITIONS =
      List.of(
          "1-0-0-0-2-1-0-0-0-0-0-0-22-22-S",
          "2-1-0-3-1-0-1-2-0-1-2-1-17-17-S",
          "1-0-2-1-0-5-2-1-0-3-1-2-22-8-N",
          "3-0-1-2-14-0-1-0-4-2-0-9-6-6-S",
          "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
  private static final int ROUNDS = 8;

  /** Bounds the wait on a machine that is slow or loaded. */
  private static final Duration MAX_SEARCH_TIME = Duration.ofMillis(20);

  private SearchWarmUp() {}

  static void run(Evaluator evaluator, Settings settings, long nodes) {
    SearchThreads searchThreads = new SearchThreads(new TranspositionTable(1), evaluator, 1);
    Limits limits =
        Limits.NONE.withNodes(nodes / ROUNDS / POSITIONS.size()).withMoveTime(MAX_SEARCH_TIME);
    for (int round = 0; round < ROUNDS; round++) {
      for (String fen : POSITIONS) {
        Game game = Game.from(Fen.parse(fen));
        IterativeDeepening deepening =
            new IterativeDeepening(limits, settings, SearchControl.started(), progress -> {});
        searchThreads.search(game, settings, game.position().legalMoves(), 1, deepening);
      }
    }
  }
}
