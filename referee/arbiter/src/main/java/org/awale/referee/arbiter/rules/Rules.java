package org.awale.referee.arbiter.rules;

/**
 * The rules that a game is played by.
 *
 * @param playOut whether play goes on after a store holds a majority
 * @param maxPlies the length at which a game is stopped, its opening included
 */
public record Rules(RuleSet ruleSet, boolean playOut, int maxPlies) {
  public static final int DEFAULT_MAX_PLIES = 1_000;
  public static final int HIGHEST_MAX_PLIES = 10_000;

  public static Rules of(RuleSet ruleSet) {
    return new Rules(ruleSet, false, DEFAULT_MAX_PLIES);
  }
}
