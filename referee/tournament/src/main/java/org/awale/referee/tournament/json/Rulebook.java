package org.awale.referee.tournament.json;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.rules.Ending;
import org.awale.referee.arbiter.rules.HouseRule;
import org.awale.referee.arbiter.rules.Leftovers;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.Text;

/**
 * The rules in the words that the pages show, so that no page words or judges them by itself.
 *
 * @param words as a file or a command gives them
 * @param set the name of the nearest set
 * @param start the FEN of the starting position
 * @param values by the key of each house rule, as are the sentences
 * @param endings why a game is over, by its ending
 */
public record Rulebook(
    String words,
    String set,
    String title,
    String start,
    Map<String, String> values,
    Map<String, String> sentences,
    Map<String, String> endings) {
  private static final String OWN_ROWS = ", so each takes the seeds of their own row.";

  public static Rulebook of(Rules rules) {
    Map<String, String> endings = new LinkedHashMap<>();
    for (Ending ending : Ending.values()) {
      endings.put(ending.label(), reason(ending, rules));
    }
    return new Rulebook(
        rules.toString(),
        rules.ruleSet().label(),
        title(rules),
        rules.start().toString(),
        byKey(rule -> rule.valueIn(rules)),
        byKey(rule -> rule.sentence(rules)),
        endings);
  }

  private static Map<String, String> byKey(Function<HouseRule, String> text) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (HouseRule rule : HouseRule.values()) {
      texts.put(rule.key(), text.apply(rule));
    }
    return texts;
  }

  private static String title(Rules rules) {
    return rules.ruleSet().label()
        + " rules"
        + rules.differencesFrom(rules.ruleSet().rules()).stream()
            .map(rule -> ", " + change(rule, rules))
            .collect(Collectors.joining());
  }

  private static String change(HouseRule rule, Rules rules) {
    return switch (rule) {
      case SEEDS_PER_PIT -> rules.seedsPerPit() + " seeds a pit";
      case GRAND_SLAM -> "grand slam " + rule.valueIn(rules);
      case FEW_SEEDS -> "ending at " + Text.count(rules.fewSeeds(), "seed");
      case LEFTOVERS -> "leftovers " + rule.valueIn(rules);
      case REPETITION -> "repetition " + (rules.repetition() ? "ends it" : "allowed");
      case MAX_PLIES -> Text.count(rules.maxPlies(), "move") + " at most";
      case PLAY_OUT -> "played out";
    };
  }

  private static String reason(Ending ending, Rules rules) {
    String leftovers =
        rules.leftovers() == Leftovers.OWN_ROW
            ? OWN_ROWS
            : ". The seeds on the board count for nobody.";
    return switch (ending) {
      case MAJORITY -> "A store holds " + rules.majority() + " seeds or more: over half of them.";
      case FAMINE -> "The player to move has no legal move" + OWN_ROWS;
      case INDETERMINATION ->
          "The board has " + Text.count(rules.fewSeeds(), "seed") + " or fewer" + leftovers;
      case REPETITION -> "This position has stood before" + leftovers;
      case MOVE_LIMIT ->
          "The game has reached its limit of " + Text.count(rules.maxPlies(), "move") + leftovers;
    };
  }
}
