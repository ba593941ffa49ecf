package org.awale.referee.arbiter.game;

import java.util.Locale;
import org.awale.referee.arbiter.rules.Score;
import org.awale.referee.arbiter.rules.Side;

/** Who won a game. {@code NONE} means that both sides forfeited it. */
public enum Winner {
  SOUTH,
  NORTH,
  DRAW,
  NONE;

  public static Winner of(Side side) {
    return side == Side.SOUTH ? SOUTH : NORTH;
  }

  public static Winner by(Score score) {
    if (score.south() == score.north()) {
      return DRAW;
    }
    return score.south() > score.north() ? SOUTH : NORTH;
  }

  public static Winner parse(String label) {
    return valueOf(label.toUpperCase(Locale.ROOT));
  }

  /** Returns 2 for a win, 1 for a draw and 0 for a loss. */
  public int halfPoints(Side side) {
    if (this == DRAW) {
      return 1;
    }
    return this == of(side) ? 2 : 0;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
