package org.awale.referee.arbiter.game;

import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Side;

/** Follows the scores of one game, and says when its {@link Adjudication} ends it. */
final class Adjudicator {
  private final Adjudication rules;
  private final Streaks south = new Streaks();
  private final Streaks north = new Streaks();
  private int levelPlies;
  private int pliesAfterOpening;

  /** For how many of its moves in a row one side has said that it is losing, or winning. */
  private static final class Streaks {
    private int losing;
    private int winning;
  }

  Adjudicator(Adjudication rules) {
    this.rules = rules;
  }

  /**
   * Takes the game after a move, and the mover's score. A missing score ends every streak of the
   * mover.
   */
  Optional<Winner> after(Game game, int score, boolean captured) {
    Side mover = game.position().mover().opponent();
    pliesAfterOpening++;
    Adjudication.Resign resign = rules.resign();
    if (resign != null) {
      // At a bound of 0, a level score must not count as both.
      int bound = Math.max(1, resign.score());
      Streaks own = streaks(mover);
      own.losing = score != Info.NO_SCORE && score <= -bound ? own.losing + 1 : 0;
      own.winning = score >= bound ? own.winning + 1 : 0;
      for (Side loser :
          rules.countsAsFastchess() ? List.of(mover) : List.of(mover, mover.opponent())) {
        if (streaks(loser).losing >= resign.moveCount()
            && (!resign.twoSided() || streaks(loser.opponent()).winning >= resign.moveCount())) {
          return Optional.of(Winner.of(loser.opponent()));
        }
      }
    }
    Adjudication.Draw draw = rules.draw();
    if (draw != null) {
      boolean isLevel = score != Info.NO_SCORE && Math.abs(score) <= draw.score();
      levelPlies = isLevel ? levelPlies + 1 : 0;
      if (captured) {
        levelPlies = isLevel && rules.countsAsFastchess() ? 1 : 0;
      }
      if (levelPlies >= 2 * draw.moveCount() && game.plies() >= 2 * draw.moveNumber()) {
        return Optional.of(Winner.DRAW);
      }
    }
    int plies = rules.countsAsFastchess() ? pliesAfterOpening : game.plies();
    return rules.maxMoves() > 0 && plies >= 2 * rules.maxMoves()
        ? Optional.of(Winner.DRAW)
        : Optional.empty();
  }

  private Streaks streaks(Side side) {
    return side == Side.SOUTH ? south : north;
  }
}
