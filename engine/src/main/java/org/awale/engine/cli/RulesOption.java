package org.awale.engine.cli;

import org.awale.engine.board.NotationException;
import org.awale.engine.board.RuleSet;
import org.awale.engine.board.Rules;
import picocli.CommandLine.TypeConversionException;

/** What the commands' {@code --rules} have in common. */
final class RulesOption {
  static final String DESCRIPTION =
      "awale, abapa, awari or codingame, and any house rules, as in abapa,seedsPerPit=3,maxPlies=240.";

  private RulesOption() {}

  /** Reads the option's value, so that picocli reports a refusal as bad usage. */
  static Rules read(String words) {
    try {
      return Rules.parse(words);
    } catch (NotationException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  /** Reads it for a command that knows only the usual games. */
  static RuleSet readUsual(String words) {
    Rules rules = read(words);
    RuleSet set = RuleSet.nearest(rules);
    if (!set.rules().equals(rules)) {
      throw new TypeConversionException(
          "this command works only for awale and abapa without house rules, not for "
              + rules
              + ". The engine plays other rules without it");
    }
    return set;
  }
}
