package org.awale.referee.tournament;

import org.awale.referee.rules.Side;

/** One entry's part in a stored game. It names the version that played. */
public record GameSide(GameRef game, Side side) {
  public String entry() {
    return game.key().name(side);
  }
}
