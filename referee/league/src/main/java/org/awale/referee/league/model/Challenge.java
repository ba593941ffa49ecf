package org.awale.referee.league.model;

/**
 * A student's request for games between two versions. The names are part of the database's schema.
 *
 * @param untilGames it is met when the two have played so many games with each other
 */
public record Challenge(int player, int opponent, long askedMs, int untilGames) {
  public static final int GAMES = 4;
}
