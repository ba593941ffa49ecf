package org.awale.engine.search;

import java.util.function.Consumer;
import org.awale.engine.board.Game;

/** The upper rungs of the ladder. At a fixed depth its move depends on the game alone. */
final class ClassicPlayer implements Player {
  /** Fixed, since the table's size would change the moves; small, since each move clears it. */
  private static final int HASH_MEGABYTES = 2;

  private final Searcher searcher = new ClassicSearcher(new TranspositionTable(HASH_MEGABYTES));

  @Override
  public Line choose(
      Game game,
      Settings settings,
      Limits limits,
      SearchControl control,
      Consumer<Progress> listener) {
    int moves = limits.candidates(game.position().legalMoves());
    if (moves == 0) {
      return Line.NONE;
    }
    searcher.table.clear();
    searcher.begin(game, settings);
    RootSearch root = new RootSearch(searcher, game.position(), moves);
    RootLines lines =
        new RootLines(
            searcher, root, game, settings, moves, settings.multiPv(), /* isPinned= */ true);
    new IterativeDeepening(limits, settings, control, listener).run(lines);
    return lines.played(0);
  }
}
