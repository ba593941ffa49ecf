package org.awale.referee.arbiter.rules;

import java.util.Locale;

/** The ways in which the rules end a game, in the order in which they are tested. */
public enum Ending {
  MAJORITY,
  FAMINE,
  INDETERMINATION,
  REPETITION,
  MOVE_LIMIT;

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
