package org.awale.referee.tournament.model;

import java.util.Locale;

/** Whether a stored game counts, and if not, why. */
public enum GameStatus {
  COUNTS,
  /** A later version of one of the game's entries has taken the place of the one that played. */
  REPLACED,
  /** A ruling has another game stand in the game's place. */
  REPLAYED,
  /** The game's stage was paired again, and its entries no longer meet there. */
  UNPAIRED,
  /** One of the game's entries is withdrawn. */
  WITHDRAWN;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
