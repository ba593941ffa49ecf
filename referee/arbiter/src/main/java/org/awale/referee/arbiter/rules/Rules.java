package org.awale.referee.arbiter.rules;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The rules that a game is played by. They have no name in them, so the same rules are equal in
 * whichever words they were given.
 *
 * @param fewSeeds the game ends when so many seeds or fewer are on the board
 * @param repetition whether a position that stands for the second time ends the game
 * @param maxPlies the length at which a game is stopped, its opening included
 * @param playOut whether play goes on after a store holds a majority
 */
public record Rules(
    int seedsPerPit,
    GrandSlam grandSlam,
    int fewSeeds,
    Leftovers leftovers,
    boolean repetition,
    int maxPlies,
    boolean playOut) {
  public static final int FEWEST_SEEDS_PER_PIT = 3;
  public static final int MOST_SEEDS_PER_PIT = 6;
  public static final int DEFAULT_MAX_PLIES = 1_000;
  public static final int HIGHEST_MAX_PLIES = 10_000;

  /** The rule set {@code awale}. */
  public static final Rules DEFAULT =
      new Rules(4, GrandSlam.NO_CAPTURE, 3, Leftovers.OWN_ROW, true, DEFAULT_MAX_PLIES, false);

  /** Reads words such as {@code abapa,repetition=false}, or refuses them with the reason. */
  public static Rules parse(String words) {
    return RuleWords.parse(words).rules();
  }

  /** Returns these rules with one of them changed, or refuses the value. */
  public Rules with(HouseRule rule, Object value) {
    return with(Map.of(rule, value.toString()));
  }

  Rules with(Map<HouseRule, String> changes) {
    Function<HouseRule, String> value =
        rule -> changes.containsKey(rule) ? rule.checked(changes.get(rule)) : rule.valueIn(this);
    return new Rules(
        Integer.parseInt(value.apply(HouseRule.SEEDS_PER_PIT)),
        GrandSlam.parse(value.apply(HouseRule.GRAND_SLAM)),
        Integer.parseInt(value.apply(HouseRule.FEW_SEEDS)),
        Leftovers.parse(value.apply(HouseRule.LEFTOVERS)),
        Boolean.parseBoolean(value.apply(HouseRule.REPETITION)),
        Integer.parseInt(value.apply(HouseRule.MAX_PLIES)),
        Boolean.parseBoolean(value.apply(HouseRule.PLAY_OUT)));
  }

  public Position start() {
    return Position.start(seedsPerPit);
  }

  /** Returns how many seeds the game has in all. */
  public int seeds() {
    return seedsPerPit * Position.PITS;
  }

  /** Returns the fewest seeds that win. */
  public int majority() {
    return seeds() / 2 + 1;
  }

  /** Returns the rules that have another value in {@code other}. */
  public List<HouseRule> differencesFrom(Rules other) {
    return Arrays.stream(HouseRule.values())
        .filter(rule -> !rule.valueIn(this).equals(rule.valueIn(other)))
        .toList();
  }

  /** Returns the one of some sets that differs least from these rules; of two, the earlier. */
  public RuleSet nearestOf(Collection<RuleSet> sets) {
    return Collections.min(
        sets,
        Comparator.<RuleSet>comparingInt(set -> differencesFrom(set.rules()).size())
            .thenComparing(Comparator.naturalOrder()));
  }

  /**
   * Returns the set that these rules are named after. That is {@code awari} or {@code codingame}
   * only if they have all that sets it apart from {@code abapa}: a course's own game is not
   * CodinGame's for coming close to it.
   */
  public RuleSet ruleSet() {
    Rules abapa = RuleSet.ABAPA.rules();
    return nearestOf(
        Arrays.stream(RuleSet.values())
            .filter(
                set ->
                    set == RuleSet.AWALE
                        || Collections.disjoint(
                            set.rules().differencesFrom(abapa), differencesFrom(set.rules())))
            .toList());
  }

  /** Returns the words that {@link #parse} reads. */
  @Override
  public String toString() {
    RuleSet set = ruleSet();
    StringBuilder words = new StringBuilder(set.label());
    for (HouseRule rule : differencesFrom(set.rules())) {
      words.append(',').append(rule.key()).append('=').append(rule.valueIn(this));
    }
    return words.toString();
  }
}
