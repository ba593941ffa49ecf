package org.awale.referee.tournament.model;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;

/** The rules of several sources whose results are put together, which must be of one game. */
public final class PooledRules {
  private final String advice;
  private final Map<Rules, String> firstSources = new LinkedHashMap<>();

  /** Takes the sentence that tells what to do about a source that is refused. */
  public PooledRules(String advice) {
    this.advice = advice;
  }

  /** Refuses rules under which a result says little about strength under those so far. */
  public void add(Rules rules, String source) {
    if (firstSources.putIfAbsent(rules, source) != null) {
      return;
    }
    Rules first = firstSources.keySet().iterator().next();
    if (!areAlike(first, rules)) {
      String difference =
          RuleKeys.difference(first, rules, "\"%s\" is %s in the first and %s in the second")
              .orElseThrow();
      throw new InputException(
          "%s and %s have different rules: %s. %s"
              .formatted(firstSources.get(first), source, difference, advice));
    }
  }

  public Set<Rules> all() {
    return firstSources.keySet();
  }

  /** They may stop a game that is all but over at different times, as awale and abapa do. */
  private static boolean areAlike(Rules one, Rules other) {
    boolean stopLate = Math.max(one.fewSeeds(), other.fewSeeds()) <= Rules.DEFAULT.fewSeeds();
    return one.differencesFrom(other).stream()
        .allMatch(
            rule ->
                rule == HouseRule.PLAY_OUT
                    || rule == HouseRule.MAX_PLIES
                    || (rule == HouseRule.FEW_SEEDS && stopLate));
  }
}
