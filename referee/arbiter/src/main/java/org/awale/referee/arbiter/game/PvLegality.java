package org.awale.referee.arbiter.game;

import java.util.Optional;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.Position;

/** Holds an engine's pv against the rules. */
public final class PvLegality {
  private PvLegality() {}

  /**
   * Returns what is wrong with a pv. A line may go on past an ending, since the rule sets end a
   * game at different points. What follows a grand slam that ends the game is not looked at: an
   * engine that was not told the rule has another board there.
   */
  public static Optional<Cause> problemWith(Position start, String pv, GrandSlam grandSlam) {
    Position position = start;
    for (int i = 0; i < pv.length(); i++) {
      char move = pv.charAt(i);
      if (!position.isLegal(move, grandSlam)) {
        return Optional.of(
            Cause.of(CauseKind.ILLEGAL_PV)
                .quoting(pv)
                .with(Argument.PV_START, start)
                .with(Argument.PV_MOVE, i + 1)
                .playing(String.valueOf(move), position, grandSlam));
      }
      if (grandSlam != GrandSlam.NO_CAPTURE && position.isGrandSlam(move)) {
        break;
      }
      position = position.play(move, grandSlam);
    }
    return Optional.empty();
  }
}
