package org.awale.referee.arbiter.rules;

import java.util.Locale;
import org.awale.referee.arbiter.text.Spelling;

/** The two rule sets, which differ only in whether a game ends with few seeds left. */
public enum RuleSet {
  AWALE,
  ABAPA;

  public static RuleSet parse(String label) {
    return Spelling.choose("rule set", label, values(), RuleSet::label);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
