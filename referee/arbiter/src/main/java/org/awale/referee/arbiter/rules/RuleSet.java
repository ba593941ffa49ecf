package org.awale.referee.arbiter.rules;

import static org.awale.referee.arbiter.rules.GrandSlam.FORBIDDEN;
import static org.awale.referee.arbiter.rules.GrandSlam.NO_CAPTURE;
import static org.awale.referee.arbiter.rules.Leftovers.OWN_ROW;
import static org.awale.referee.arbiter.rules.Leftovers.UNCOUNTED;

import java.util.Locale;
import org.awale.referee.arbiter.text.Spelling;

/** The rules that have a name. */
public enum RuleSet {
  AWALE,
  ABAPA,
  AWARI,
  CODINGAME;

  public static RuleSet parse(String label) {
    return Spelling.choose("rule set", label, values(), RuleSet::label);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public Rules rules() {
    return switch (this) {
      case AWALE -> Rules.DEFAULT;
      case ABAPA -> new Rules(4, NO_CAPTURE, 0, OWN_ROW, true, Rules.DEFAULT_MAX_PLIES, false);
      case AWARI -> new Rules(4, FORBIDDEN, 0, UNCOUNTED, true, Rules.DEFAULT_MAX_PLIES, false);
      case CODINGAME -> new Rules(4, NO_CAPTURE, 0, UNCOUNTED, false, 200, false);
    };
  }
}
