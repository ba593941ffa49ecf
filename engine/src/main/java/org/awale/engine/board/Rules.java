package org.awale.engine.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringTokenizer;

/**
 * The rules of a game, which are written as a set's name and any changes to it: {@code
 * abapa,repetition=false,maxPlies=240}.
 *
 * @param fewSeeds the game ends when at most this many seeds are on the board
 * @param repetition whether a repeated position ends the game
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
  public static final Rules AWALE =
      new Rules(4, GrandSlam.NO_CAPTURE, 3, Leftovers.OWN_ROW, true, 1000, false);
  public static final Rules ABAPA =
      new Rules(4, GrandSlam.NO_CAPTURE, 0, Leftovers.OWN_ROW, true, 1000, false);
  public static final Rules AWARI =
      new Rules(4, GrandSlam.FORBIDDEN, 0, Leftovers.UNCOUNTED, true, 1000, false);
  public static final Rules CODINGAME =
      new Rules(4, GrandSlam.NO_CAPTURE, 0, Leftovers.UNCOUNTED, false, 200, false);

  /** The names of the sets. */
  public static final List<String> NAMES = List.of("awale", "abapa", "awari", "codingame");

  private static final List<Rules> NAMED = List.of(AWALE, ABAPA, AWARI, CODINGAME);

  /**
   * Reads a set's name and any changes to it. Without a name the set is {@code awale}.
   *
   * @throws NotationException if the words are not that
   */
  public static Rules parse(String words) {
    List<String> parts = new ArrayList<>();
    for (StringTokenizer tokens =
            new StringTokenizer(words.replaceAll("\\h+", " ").replaceAll(" ?= ?", "="), ", \t\r\n");
        tokens.hasMoreTokens(); ) {
      parts.add(tokens.nextToken());
    }
    String name =
        parts.isEmpty() ? words : parts.get(0).contains("=") ? NAMES.get(0) : parts.remove(0);
    int set = NAMES.indexOf(name.toLowerCase(Locale.ROOT));
    if (set < 0) {
      throw new NotationException(
          "rules begin with one of "
              + NAMES
              + ", as in abapa,maxPlies=240, not with '"
              + name
              + "'");
    }
    Rules rules = NAMED.get(set);
    List<HouseRule> changed = new ArrayList<>();
    for (String part : parts) {
      String[] change = part.split("=", 2);
      Optional<HouseRule> rule = HouseRule.named(change[0]);
      if (rule.isEmpty() || change.length < 2) {
        throw new NotationException(
            "a house rule is KEY=VALUE, with one of the keys "
                + List.of(HouseRule.values())
                + ", not '"
                + part
                + "'");
      }
      if (changed.contains(rule.get())) {
        throw new NotationException("the rules give " + rule.get() + " twice");
      }
      changed.add(rule.get());
      rules = rules.with(rule.get(), change[1]);
    }
    return rules;
  }

  /**
   * These rules with one of them changed to a value, or to its text.
   *
   * @throws NotationException if the rule does not take that value
   */
  public Rules with(HouseRule rule, Object value) {
    Object read = rule.read(value.toString());
    return new Rules(
        rule == HouseRule.SEEDS_PER_PIT ? (int) read : seedsPerPit,
        rule == HouseRule.GRAND_SLAM ? (GrandSlam) read : grandSlam,
        rule == HouseRule.FEW_SEEDS ? (int) read : fewSeeds,
        rule == HouseRule.LEFTOVERS ? (Leftovers) read : leftovers,
        rule == HouseRule.REPETITION ? (boolean) read : repetition,
        rule == HouseRule.MAX_PLIES ? (int) read : maxPlies,
        rule == HouseRule.PLAY_OUT ? (boolean) read : playOut);
  }

  public Rules withPlayOut(boolean value) {
    return with(HouseRule.PLAY_OUT, value);
  }

  public Position start() {
    return new Position(
        seedsPerPit * Row.ONES, seedsPerPit * Row.ONES, 0, 0, Side.SOUTH, grandSlam);
  }

  /** The seeds of the whole game. */
  public int seeds() {
    return 2 * Row.PITS * seedsPerPit;
  }

  /** The parts that have another value in other rules. */
  public List<HouseRule> differencesFrom(Rules other) {
    List<HouseRule> differences = new ArrayList<>();
    for (HouseRule rule : HouseRule.values()) {
      if (!rule.valueIn(this).equals(rule.valueIn(other))) {
        differences.add(rule);
      }
    }
    return differences;
  }

  /** The name of the set that these rules are named after. */
  public String nearestName() {
    return NAMES.get(nearestSet());
  }

  /** The words that {@link #parse} reads, which are the same as the referee's. */
  @Override
  public String toString() {
    StringBuilder words = new StringBuilder(nearestName());
    for (HouseRule rule : differencesFrom(NAMED.get(nearestSet()))) {
      words.append(',').append(rule).append('=').append(rule.valueIn(this));
    }
    return words.toString();
  }

  /** Rules are named after a set only if they have all that sets it apart from {@code abapa}. */
  private int nearestSet() {
    int nearest = 0;
    for (int set = 1; set < NAMED.size(); set++) {
      List<HouseRule> changes = differencesFrom(NAMED.get(set));
      if (Collections.disjoint(changes, NAMED.get(set).differencesFrom(ABAPA))
          && changes.size() < differencesFrom(NAMED.get(nearest)).size()) {
        nearest = set;
      }
    }
    return nearest;
  }
}
