package org.awale.referee.tournament.model;

import java.util.Locale;

/** Whether a stored game counts, and if not, why. */
public enum GameStatus {
  COUNTS,
  /** A later version of one of its entries has taken the place of the one that played. */
  REPLACED,
  /** A ruling has another game stand in its place. */
  REPLAYED,
  /** Its stage was paired again, and its entries no longer meet there. */
  UNPAIRED,
  /** One of its entries is withdrawn. */
  WITHDRAWN;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
