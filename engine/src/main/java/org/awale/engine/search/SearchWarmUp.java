package org.awale.engine.search;

import java.time.Duration;
import java.util.List;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Game;
import org.awale.engine.board.HouseRule;
import org.awale.engine.board.Rules;

/**
 * Has the JIT compile the search before the clock runs. The JIT discards compiled code whenever a
 * branch is first taken, so the warm-up covers every phase of a game, the ending first.
 */
final class SearchWarmUp {
  private static final List<String> POSITIONS =
      List.of(
          "1-0-0-0-2-1-0-0-0-0-0-0-22-22-S",
          "0-1-0-1-1-1-0-1-2-1-0-2-19-19-S",
          "2-1-0-3-1-0-1-2-0-1-2-1-17-17-S",
          "1-0-2-1-0-5-2-1-0-3-1-2-22-8-N",
          "3-0-1-2-14-0-1-0-4-2-0-9-6-6-S",
          "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
  private static final int ROUNDS = 8;
  private static final long NODES = 360_000;

  /** Bounds the wait on a machine that is slow or loaded. */
  private static final Duration MAX_SEARCH_TIME = Duration.ofMillis(20);

  private SearchWarmUp() {}

  /** Searches with a new player, so that no game meets what the warm-up leaves in its tables. */
  static void run(Player player, Settings settings) {
    Settings small = new Settings().hashMegabytes(1).rules(settings.rules());
    small.tablebase(settings.tablebase()).network(settings.network());
    Limits limits =
        Limits.NONE.withNodes(NODES / ROUNDS / POSITIONS.size()).withMoveTime(MAX_SEARCH_TIME);
    for (int round = 0; round < ROUNDS; round++) {
      for (String fen : POSITIONS) {
        player.choose(
            game(fen, settings.rules()), small, limits, SearchControl.started(), progress -> {});
      }
    }
  }

  /**
   * A search reads only the lead from the stores, so these positions do for any number of seeds.
   */
  private static Game game(String fen, Rules rules) {
    return Game.from(
        Fen.parse(fen, rules.with(HouseRule.SEEDS_PER_PIT, Rules.AWALE.seedsPerPit())));
  }
}
