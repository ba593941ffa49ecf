package org.awale.referee.arbiter.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Spelling;
import org.awale.referee.arbiter.text.Text;

/** The parts of {@link Rules}, each with its key, its values and its meaning in plain words. */
public enum HouseRule {
  SEEDS_PER_PIT("seedsPerPit", Rules.FEWEST_SEEDS_PER_PIT, Rules.MOST_SEEDS_PER_PIT),
  GRAND_SLAM("grandSlam", 0, 0),
  FEW_SEEDS("fewSeeds", 0, 12),
  LEFTOVERS("leftovers", 0, 0),
  REPETITION("repetition", 0, 0),
  MAX_PLIES("maxPlies", 1, Rules.HIGHEST_MAX_PLIES),
  PLAY_OUT("playOut", 0, 0);

  private final String key;
  private final int lowest;
  private final int highest;

  HouseRule(String key, int lowest, int highest) {
    this.key = key;
    this.lowest = lowest;
    this.highest = highest;
  }

  public static HouseRule parse(String key) {
    return Spelling.choose("house rule", key, values(), HouseRule::key);
  }

  public String key() {
    return key;
  }

  /** Returns the name of the engine's option. */
  public String option() {
    return Character.toUpperCase(key.charAt(0)) + key.substring(1);
  }

  /** Returns the words that it takes, or none if it takes a number. */
  public List<String> choices() {
    return switch (this) {
      case GRAND_SLAM -> Arrays.stream(GrandSlam.values()).map(GrandSlam::label).toList();
      case LEFTOVERS -> Arrays.stream(Leftovers.values()).map(Leftovers::label).toList();
      case REPETITION, PLAY_OUT -> List.of("true", "false");
      case SEEDS_PER_PIT, FEW_SEEDS, MAX_PLIES -> List.of();
    };
  }

  /** Returns the lowest value of a rule that takes a number. */
  public int lowest() {
    return lowest;
  }

  /** Returns the highest value of a rule that takes a number. */
  public int highest() {
    return highest;
  }

  public String valueIn(Rules rules) {
    return switch (this) {
      case SEEDS_PER_PIT -> String.valueOf(rules.seedsPerPit());
      case GRAND_SLAM -> rules.grandSlam().label();
      case FEW_SEEDS -> String.valueOf(rules.fewSeeds());
      case LEFTOVERS -> rules.leftovers().label();
      case REPETITION -> String.valueOf(rules.repetition());
      case MAX_PLIES -> String.valueOf(rules.maxPlies());
      case PLAY_OUT -> String.valueOf(rules.playOut());
    };
  }

  /** Returns a value as {@link #valueIn} writes it, or refuses it. */
  String checked(String value) {
    if (!choices().isEmpty()) {
      return Spelling.choose(key + " value", value, choices().toArray(String[]::new));
    }
    int number = value.matches("[0-9]{1,9}") ? Integer.parseInt(value) : -1;
    if (number < lowest || number > highest) {
      throw new InputException(
          "%s is %s. Write a number from %s to %s."
              .formatted(key, Text.quoted(value), lowest, highest));
    }
    return String.valueOf(number);
  }

  /** Says what this rule is in a game, to somebody who knows how to sow and to capture. */
  public String sentence(Rules rules) {
    return switch (this) {
      case SEEDS_PER_PIT -> "Each pit starts with " + rules.seedsPerPit() + " seeds.";
      case GRAND_SLAM ->
          "A move that would capture every seed in the opponent's row "
              + switch (rules.grandSlam()) {
                case NO_CAPTURE -> "is played, but captures nothing.";
                case CAPTURES -> "is legal, and captures them all.";
                case FORBIDDEN -> "is legal only when no other move is, and then it captures.";
              };
      case FEW_SEEDS ->
          rules.fewSeeds() == 0
              ? "Play goes on however few seeds are left on the board."
              : "The game ends when the board has "
                  + Text.count(rules.fewSeeds(), "seed")
                  + " or fewer.";
      case LEFTOVERS ->
          rules.leftovers() == Leftovers.OWN_ROW
              ? "When the game ends without a majority, each player takes the seeds in their own row."
              : "When the player to move has no legal move, each takes the seeds in their own row."
                  + " At any other ending, the seeds on the board count for nobody.";
      case REPETITION ->
          rules.repetition()
              ? "The game ends when a position stands for the second time."
              : "A repeated position does not end the game.";
      case MAX_PLIES ->
          "The game ends after " + Text.count(rules.maxPlies(), "move") + ", both sides' counted.";
      case PLAY_OUT ->
          String.format(
              Locale.ROOT,
              rules.playOut()
                  ? "Whoever has more seeds at the end wins. Play goes on after a store holds %d."
                  : "Whoever has more seeds at the end wins, and a majority of %d ends the game at once.",
              rules.majority());
    };
  }
}
