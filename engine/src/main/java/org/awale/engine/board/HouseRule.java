package org.awale.engine.board;

import java.util.List;
import java.util.Optional;

/** The parts of {@link Rules}, each with its key and the values that it takes. */
public enum HouseRule {
  SEEDS_PER_PIT("seedsPerPit", 3, Board.MAX_SEEDS / (2 * Row.PITS)),
  GRAND_SLAM("grandSlam", GrandSlam.values()),
  FEW_SEEDS("fewSeeds", 0, 12),
  LEFTOVERS("leftovers", Leftovers.values()),
  REPETITION("repetition", new Boolean[] {true, false}),
  MAX_PLIES("maxPlies", 1, 10_000),
  PLAY_OUT("playOut", new Boolean[] {true, false});

  private final String key;
  private final int min;
  private final int max;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
  private final List<Object> choices;

  HouseRule(String key, int min, int max) {
    this.key = key;
    this.min = min;
    this.max = max;
    this.choices = List.of();
  }

  HouseRule(String key, Object[] choices) {
    this.key = key;
    this.min = 0;
    this.max = 0;
    this.choices = List.of(choices);
  }

  /** The rule with a key, or with the name of an option: they differ only in case. */
  public static Optional<HouseRule> named(String name) {
    for (HouseRule rule : values()) {
      if (rule.key.equalsIgnoreCase(name)) {
        return Optional.of(rule);
      }
    }
    return Optional.empty();
  }

  /** The name of the protocol's option. */
  public String option() {
    return Character.toUpperCase(key.charAt(0)) + key.substring(1);
  }

  /** The values that it takes, or none if it takes a number from {@link #min} to {@link #max}. */
  public List<Object> choices() {
    return choices;
  }

  public int min() {
    return min;
  }

  public int max() {
    return max;
  }

  public Object valueIn(Rules rules) {
    return switch (this) {
      case SEEDS_PER_PIT -> rules.seedsPerPit();
      case GRAND_SLAM -> rules.grandSlam();
      case FEW_SEEDS -> rules.fewSeeds();
      case LEFTOVERS -> rules.leftovers();
      case REPETITION -> rules.repetition();
      case MAX_PLIES -> rules.maxPlies();
      case PLAY_OUT -> rules.playOut();
    };
  }

  /** The key. */
  @Override
  public String toString() {
    return key;
  }

  /** The value that a text names, of the type that {@link #valueIn} returns. */
  Object read(String text) {
    for (Object choice : choices) {
      if (choice.toString().equalsIgnoreCase(text)) {
        return choice;
      }
    }
    int number = choices.isEmpty() && text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : -1;
    if (number < min || number > max) {
      String taken =
          choices.isEmpty() ? "a number from " + min + " to " + max : "one of " + choices;
      throw new NotationException(key + " takes " + taken + ", not '" + text + "'");
    }
    return number;
  }
}
