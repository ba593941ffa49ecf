package org.awale.referee.arbiter.game;

/** The engines that played a game: their versions, their own names, and how their options fit. */
public record Lineup(Attempt attempt, IdNames idNames, OptionWarnings warnings) {
  /** Returns the line-up of engines of which only the versions are known. */
  public static Lineup of(Attempt attempt) {
    return new Lineup(attempt, IdNames.UNKNOWN, OptionWarnings.NONE);
  }
}
