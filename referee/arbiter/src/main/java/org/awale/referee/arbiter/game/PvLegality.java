package org.awale.referee.arbiter.game;

import java.util.Optional;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;

/** Holds an engine's pv against the rules. */
public final class PvLegality {
  private PvLegality() {}

  /**
   * Returns what is wrong with a pv. A line may go on past an ending, since the rule sets end a
   * game at different points.
   */
  public static Optional<Cause> problemWith(Position start, String pv) {
    Position position = start;
    for (int i = 0; i < pv.length(); i++) {
      char move = pv.charAt(i);
      if (!position.isLegal(move, Rules.DEFAULT.grandSlam())) {
        return Optional.of(
            Cause.of(CauseKind.ILLEGAL_PV)
                .quoting(pv)
                .with(Argument.PV_START, start)
                .with(Argument.PV_MOVE, i + 1)
                .playing(String.valueOf(move), position));
      }
      position = position.play(move, Rules.DEFAULT.grandSlam());
    }
    return Optional.empty();
  }
}
