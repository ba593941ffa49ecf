package org.awale.referee.tournament.json;

import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.tournament.model.RuleKeys;
import org.awale.referee.tournament.output.Flattened;

/**
 * The rules as the routes give and take them.
 *
 * @param rules their words, without the two rules that have fields of their own
 */
public record RulesJson(String rules, boolean playOut, int maxPlies) {
  /** The same fields, with all that a page needs to tell the rules. */
  public record Described(@Flattened RulesJson fields, Rulebook rulebook) {}

  public static RulesJson of(Rules rules) {
    return new RulesJson(RuleKeys.words(rules), rules.playOut(), rules.maxPlies());
  }

  public static Described described(Rules rules) {
    return new Described(of(rules), Rulebook.of(rules));
  }
}
