package org.awale.referee.classroom.feedback;

import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.GameRef;

/** One entry's part in a stored game. It names the version that played. */
public record GameSide(GameRef game, Side side) {
  public String entry() {
    return game.key().name(side);
  }
}
