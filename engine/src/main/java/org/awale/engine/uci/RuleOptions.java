package org.awale.engine.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.awale.engine.board.HouseRule;
import org.awale.engine.board.Rules;

/** The options that give the rules: {@code Rules}, and one for each {@link HouseRule}. */
final class RuleOptions {
  private static final String RULE_SET = "Rules";

  private RuleOptions() {}

  /** The options, with some rules as their defaults. */
  static List<Option> offered(Rules rules) {
    List<Option> options = new ArrayList<>();
    options.add(Option.combo(RULE_SET, rules.nearestName(), Rules.NAMES));
    for (HouseRule rule : HouseRule.values()) {
      options.add(option(rule, rules));
    }
    return options;
  }

  static boolean has(String name) {
    return name.equalsIgnoreCase(RULE_SET) || HouseRule.named(name).isPresent();
  }

  /**
   * The rules after one of these options is set, if its value is not refused. A set's name resets
   * every house rule but {@code PlayOut}, which is no part of any set.
   */
  static Rules set(Rules rules, String name, String value) {
    Optional<HouseRule> rule = HouseRule.named(name);
    try {
      if (rule.isEmpty()) {
        return Rules.parse(Option.readChoice(Rules.NAMES, value)).withPlayOut(rules.playOut());
      }
      List<Object> choices = rule.get().choices();
      return rules.with(
          rule.get(),
          choices.isEmpty()
              ? option(rule.get(), rules).readNumber(value)
              : Option.readChoice(choices, value));
    } catch (IllegalArgumentException e) {
      throw OptionException.unchanged(
          rule.map(HouseRule::option).orElse(RULE_SET), e.getMessage(), e);
    }
  }

  private static Option option(HouseRule rule, Rules rules) {
    Object value = rule.valueIn(rules);
    if (value instanceof Integer number) {
      return Option.spin(rule.option(), number, rule.min(), rule.max());
    }
    return value instanceof Boolean check
        ? Option.check(rule.option(), check)
        : Option.combo(rule.option(), value, rule.choices());
  }
}
