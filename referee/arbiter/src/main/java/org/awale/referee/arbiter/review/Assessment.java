package org.awale.referee.arbiter.review;

import java.util.Optional;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.player.Wdl;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * How a position stands for the side to move.
 *
 * @param chances its winning chances: the expected points from 0 to 1, with a draw as a half
 * @param result null unless the rules or the engine have proved one
 */
public record Assessment(double chances, @Nullable ProvedResult result) {

  public static Assessment proved(ProvedResult result) {
    return new Assessment(result.points(), result);
  }

  /** Returns the result of a game that is over, for the side that would move next. */
  static Assessment ofEnding(Game game) {
    return proved(ProvedResult.ofMargin(lead(game, game.position().mover())));
  }

  /**
   * Reads an engine's report on a game's last position, and believes no more of it than the seeds
   * left allow. It is empty if the engine gave neither a score nor odds.
   */
  public static Optional<Assessment> of(Game game, Info info) {
    if (game.isOver()) {
      return Optional.of(ofEnding(game));
    }
    Position position = game.position();
    int lead = lead(game, position.mover());
    int left = position.seedsOnBoard();
    ProvedResult worst = ProvedResult.ofMargin(lead - left);
    ProvedResult best = ProvedResult.ofMargin(lead + left);
    if (worst == best) {
      return Optional.of(proved(best));
    }
    ProvedResult claimed = claimedResult(game, info);
    if (claimed != null
        && claimed.points() >= worst.points()
        && claimed.points() <= best.points()) {
      return Optional.of(proved(claimed));
    }
    Wdl wdl = info.wdl();
    if (wdl == null && info.score() == Info.NO_SCORE) {
      return Optional.empty();
    }
    double chances =
        wdl != null
            ? wdl.expectedPoints()
            : WinModel.chances(
                clamp(info.score() / 100.0, lead - left, lead + left), left, game.rules());
    return Optional.of(new Assessment(clamp(chances, worst.points(), best.points()), null));
  }

  Assessment forOpponent() {
    return new Assessment(1 - chances, result == null ? null : result.forOpponent());
  }

  private static @Nullable ProvedResult claimedResult(Game game, Info info) {
    if (info.isForced() || info.proved()) {
      return ProvedResult.ofMargin(info.score());
    }
    return info.score() == 0 && endsInDraw(game, info.pv()) ? ProvedResult.DRAW : null;
  }

  /** The protocol has no score for a forced draw, but the engine's line shows one. */
  private static boolean endsInDraw(Game start, String line) {
    Game game = start.playWhileLegal(line);
    return game.isOver() && lead(game, Side.SOUTH) == 0;
  }

  private static int lead(Game game, Side side) {
    return game.score().of(side) - game.score().of(side.opponent());
  }

  private static double clamp(double value, double lowest, double highest) {
    return Math.max(lowest, Math.min(highest, value));
  }
}
