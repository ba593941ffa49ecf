package org.awale.referee.tournament.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Rules;

/** How rules are stored, and how those of two runs are held against each other. */
public final class RuleKeys {
  public static final String RULES = "rules";

  /** These are stored beside the words, where the hashes of existing folders have them. */
  private static final List<HouseRule> APART = List.of(HouseRule.PLAY_OUT, HouseRule.MAX_PLIES);

  private RuleKeys() {}

  /** Returns the keys of a tournament file that give these rules. Equal rules have equal keys. */
  public static Map<String, String> of(Rules rules) {
    Map<String, String> keys = new LinkedHashMap<>();
    keys.put(RULES, words(rules));
    APART.forEach(rule -> keys.put(rule.key(), rule.valueIn(rules)));
    return keys;
  }

  /** Returns the value of the key {@code rules} in {@link #of}. */
  public static String words(Rules rules) {
    Rules named = rules.ruleSet().rules();
    return withKeysApart(rules, rule -> rule.valueIn(named)).toString();
  }

  /** Takes the stored value of each key. */
  public static Rules read(UnaryOperator<String> setting) {
    return withKeysApart(Rules.parse(setting.apply(RULES)), rule -> setting.apply(rule.key()));
  }

  /** Names what differs, in a wording that takes a key, its value in one, and that in the other. */
  public static Optional<String> difference(Rules one, Rules other, String wording) {
    List<HouseRule> differing = one.differencesFrom(other);
    if (differing.isEmpty()) {
      return Optional.empty();
    }
    HouseRule first = differing.get(0);
    if (differing.size() == 1 && one.ruleSet() == other.ruleSet()) {
      return Optional.of(wording.formatted(first.key(), first.valueIn(one), first.valueIn(other)));
    }
    return Optional.of(
        wording.formatted(RULES, one, other)
            + differing.stream()
                .map(HouseRule::key)
                .collect(Collectors.joining(", ", " (they differ in ", ")")));
  }

  private static Rules withKeysApart(Rules rules, Function<HouseRule, String> value) {
    Rules changed = rules;
    for (HouseRule rule : APART) {
      changed = changed.with(rule, value.apply(rule));
    }
    return changed;
  }
}
