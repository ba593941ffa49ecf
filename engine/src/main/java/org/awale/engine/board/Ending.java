package org.awale.engine.board;

import java.util.Locale;

/** The ways a game ends, in the order in which they are tested. */
public enum Ending {
  MAJORITY,
  FAMINE,
  INDETERMINATION,
  REPETITION,
  MOVE_LIMIT;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
