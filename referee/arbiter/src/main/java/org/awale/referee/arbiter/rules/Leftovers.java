package org.awale.referee.arbiter.rules;

import java.util.Locale;
import org.awale.referee.arbiter.text.Spelling;

/** Who gets the seeds on the board when a game is stopped although a move is still legal. */
public enum Leftovers {
  OWN_ROW,
  UNCOUNTED;

  public static Leftovers parse(String label) {
    return Spelling.choose("leftovers", label, values(), Leftovers::label);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
