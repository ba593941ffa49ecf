package org.awale.referee.arbiter.player;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;

/**
 * Tells an engine as much of the rules as its options take. An option that does not take our value
 * counts as not offered.
 *
 * @param commands the {@code setoption} lines. {@code Rules} is first, since it resets the others.
 * @param told the rules that the engine plays by afterwards, for all that the referee knows
 */
public record RuleOptions(Rules rules, List<String> commands, Rules told) {
  static final String RULES = "Rules";

  /** What an engine knows whose option {@code Rules} lists no values. */
  private static final List<RuleSet> OLDEST_SETS = List.of(RuleSet.AWALE, RuleSet.ABAPA);

  /** Of the sets that an engine offers, takes the one that leaves it closest to the rules. */
  public static RuleOptions of(Identity engine, Rules rules) {
    return offeredSets(engine).stream()
        .sorted(
            Comparator.<RuleSet, Boolean>comparing(set -> set != rules.ruleSet())
                .thenComparing(set -> rules.differencesFrom(set.rules()).size()))
        .map(set -> changing(set.rules(), command(engine, RULES, set.label()), engine, rules))
        .min(
            Comparator.<RuleOptions, Boolean>comparing(options -> !options.tellsTheMoves())
                .thenComparing(options -> rules.differencesFrom(options.told).size()))
        .orElseGet(() -> changing(Rules.DEFAULT, Optional.empty(), engine, rules));
  }

  /**
   * Tells whether an engine that knows only the usual rules has the moves of these. A grand slam
   * that captures ends the game, so no move list ever has one, and only forbidding it matters.
   */
  public static boolean haveUsualMoves(Rules rules) {
    return rules.grandSlam() != GrandSlam.FORBIDDEN;
  }

  /** Tells whether the engine then plays only legal moves, and follows every move list. */
  public boolean tellsTheMoves() {
    return rules.grandSlam() == GrandSlam.CAPTURES || told.grandSlam() == rules.grandSlam();
  }

  public boolean tells(HouseRule rule) {
    return rule.valueIn(told).equals(rule.valueIn(rules));
  }

  private static RuleOptions changing(
      Rules base, Optional<String> first, Identity engine, Rules rules) {
    List<String> commands = new ArrayList<>(first.stream().toList());
    Rules told = base;
    for (HouseRule rule : HouseRule.values()) {
      Optional<String> command = command(engine, rule.option(), rule.valueIn(rules));
      if (command.isPresent()) {
        commands.add(command.get());
        told = told.with(rule, rule.valueIn(rules));
      }
    }
    return new RuleOptions(rules, List.copyOf(commands), told);
  }

  private static List<RuleSet> offeredSets(Identity engine) {
    boolean listsValues =
        engine.offered(RULES).filter(option -> !option.choices().isEmpty()).isPresent();
    return (listsValues ? Stream.of(RuleSet.values()) : OLDEST_SETS.stream())
        .filter(set -> command(engine, RULES, set.label()).isPresent())
        .toList();
  }

  private static Optional<String> command(Identity engine, String option, String value) {
    try {
      return engine.offered(option).flatMap(offered -> offered.command(value));
    } catch (InputException notOurValue) {
      return Optional.empty();
    }
  }
}
