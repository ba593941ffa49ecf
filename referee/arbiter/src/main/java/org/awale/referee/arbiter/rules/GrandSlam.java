package org.awale.referee.arbiter.rules;

import java.util.Locale;
import org.awale.referee.arbiter.text.Spelling;

/** What becomes of a move that would capture every seed in the opponent's row. */
public enum GrandSlam {
  /** The move is played, and captures nothing. */
  NO_CAPTURE,
  CAPTURES,

  /** The move is legal only when no other is, and then it captures. */
  FORBIDDEN;

  public static GrandSlam parse(String label) {
    return Spelling.choose("grand slam", label, values(), GrandSlam::label);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
