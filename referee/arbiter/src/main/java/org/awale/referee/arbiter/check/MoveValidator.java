package org.awale.referee.arbiter.check;

import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;

/** Rejects an illegal move, with a hint at what the engine's author most likely got wrong. */
final class MoveValidator {
  private static final String OTHER_ROW_HINT =
      "Play for the side to move: it changes with each move of the list, and from game to"
          + " game. South's letters are A to F, and North's are a to f. ";

  private MoveValidator() {}

  static void requireLegal(Game game, String move, String ruleHint) throws EngineFailure {
    Cause cause;
    if (move.equals("0000")) {
      cause =
          Cause.of(CauseKind.CHECK_NO_MOVE)
              .with(Argument.HINT, "Whenever a legal move exists, play one. " + ruleHint);
    } else if (!Position.isPit(move)) {
      cause = Cause.of(CauseKind.CHECK_NOT_A_PIT).quoting(move);
    } else if (!game.isLegal(move.charAt(0))) {
      boolean ownRow = game.position().mover().owns(Position.LETTERS.indexOf(move));
      cause =
          Cause.of(CauseKind.CHECK_ILLEGAL_PIT)
              .with(Argument.HINT, ownRow ? ruleHint : OTHER_ROW_HINT + ruleHint);
    } else {
      return;
    }
    throw new EngineFailure(cause.playing(move, game));
  }
}
