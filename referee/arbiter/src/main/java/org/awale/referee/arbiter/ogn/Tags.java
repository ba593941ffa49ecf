package org.awale.referee.arbiter.ogn;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.RuleWords;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;

/** The tags that have a meaning to the referee, and the values that they take. */
final class Tags {
  static final String VARIANT = "Variant";
  static final String RESULT = "Result";
  static final String FEN = "FEN";
  static final String RULES = "Rules";
  static final String PLAY_OUT = "PlayOut";
  static final String MAX_PLIES = "MaxPlies";
  static final String TERMINATION = "Termination";
  static final String WINNER = "Winner";

  /** Stands beside a Winner that a ruling has changed, and tells who won on the board. */
  static final String PLAYED_WINNER = "PlayedWinner";

  static final String UNKNOWN = "?";
  static final String NO_RESULT = "*";

  private Tags() {}

  /** Returns the nearer of the two sets that Aualé opens. */
  static RuleSet variantOf(Rules rules) {
    return rules.nearestOf(List.of(RuleSet.AWALE, RuleSet.ABAPA));
  }

  static String variant(RuleSet set) {
    return "Oware " + Character.toUpperCase(set.label().charAt(0)) + set.label().substring(1);
  }

  static Optional<RuleSet> knownVariant(String variant) {
    String name = variant.toLowerCase(Locale.ROOT).replace('é', 'e').replaceAll("\\h+", " ");
    return Arrays.stream(RuleSet.values())
        .filter(set -> name.equals(set.label()) || name.equals("oware " + set.label()))
        .findFirst();
  }

  static RuleSet ruleSet(String variant) {
    return knownVariant(variant)
        .orElseGet(() -> Spelling.choose(VARIANT, variant, RuleSet.values(), Tags::variant));
  }

  static RuleWords rules(String words) {
    try {
      return RuleWords.parse(words);
    } catch (InputException e) {
      throw e.at("its Rules tag");
    }
  }

  static boolean playOut(String value) {
    return Spelling.choose(
        PLAY_OUT + " value", value, new Boolean[] {true, false}, String::valueOf);
  }

  static int maxPlies(String value) {
    int plies = value.matches("[0-9]{1,5}") ? Integer.parseInt(value) : 0;
    if (plies < 1 || plies > Rules.HIGHEST_MAX_PLIES) {
      throw new InputException(
          "MaxPlies is %s. Write a number from 1 to %s."
              .formatted(Text.quoted(value), Rules.HIGHEST_MAX_PLIES));
    }
    return plies;
  }
}
