package org.awale.engine.search;

import java.util.List;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Side;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.tablebase.TableEntry;
import org.awale.engine.tablebase.Tablebase;

/**
 * Puts what the table knows of a root move into its score. The search proves a result only beyond a
 * capture, and then follows the quickest win, which need not be the largest.
 */
final class TableVerdict {
  private TableVerdict() {}

  static Line applyTo(Line line, Game game, Settings settings) {
    Tablebase table = settings.tablebaseFor(game);
    Game after = game.play(line.moves().substring(0, 1));
    Position next = after.position();
    if (settings.rules().playOut()
        || line.score() instanceof Score.Forced
        || next.seedsOnBoard() > table.maxEstimatedSeeds()
        || after.ending(settings.rules()).isPresent()) {
      return line;
    }
    int margin = -(next.lead() + table.estimate(next.own(), next.opp())) * Evaluator.SEED;
    boolean isProved =
        line.score() instanceof Score.Proved proved
            ? Integer.signum(proved.centiseeds()) == Integer.signum(margin)
            : next.seedsOnBoard() <= table.maxSeeds()
                && isSureToWin(margin > 0 ? game.position().side() : next.side(), after, table);
    return isProved ? new Line(line.moves(), new Score.Proved(margin)) : line;
  }

  /**
   * A bound holds unless the way to the win repeats an earlier position. It cannot, if the winner
   * has kept to the table's moves ever since the bound was a win.
   */
  private static boolean isSureToWin(Side winner, Game game, Tablebase table) {
    if (!winsByBound(winner, game.position(), table)) {
      return false;
    }
    List<Position> history = game.history();
    for (int i = 0; i < history.size(); i++) {
      Position earlier = history.get(i);
      Position next = i + 1 < history.size() ? history.get(i + 1) : game.position();
      if (earlier.side() == winner && winsByBound(winner, earlier, table)) {
        int pit = table.winningMove(earlier.own(), earlier.opp(), earlier.lead());
        if (pit < 0 || !earlier.play(pit).equals(next)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean winsByBound(Side winner, Position position, Tablebase table) {
    int entry = table.probe(position.own(), position.opp());
    return position.side() == winner
        ? position.lead() + TableEntry.lower(entry) > 0
        : position.lead() + TableEntry.upper(entry) < 0;
  }
}
