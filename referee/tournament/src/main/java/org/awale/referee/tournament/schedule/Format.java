package org.awale.referee.tournament.schedule;

import org.awale.referee.tournament.model.Contest;

/**
 * A tournament format, as a file's {@code format} names it.
 *
 * @param pairsByResults whether its pairings are stored as they are made, so that it has no shards
 * @param mostRounds the highest {@code rounds} that it takes
 */
public record Format(
    String label,
    SchedulerFactory scheduler,
    RankBy rankBy,
    boolean pairsByResults,
    int mostRounds) {
  public static final int MOST_ROUNDS = 1_000_000;

  /** Makes a format's scheduler. */
  public interface SchedulerFactory {
    /**
     * Takes how many engines a slot keeps alive. It may change the games' order, and nothing else.
     */
    Scheduler create(Contest contest, int enginesKept);
  }

  /** What the standings are ordered by. */
  public enum RankBy {
    POINTS,
    SHARE_OF_POINTS,
    /** No tie-break, as each would depend on classmates. The rungs come last, and have no rank. */
    SHARE_AGAINST_RUNGS,
    POINTS_THEN_BUCHHOLZ,
    STAGE_REACHED
  }

  /** Returns a format whose games are all known beforehand. */
  static Format fixed(String label, SchedulerFactory scheduler, RankBy rankBy) {
    return new Format(label, scheduler, rankBy, false, MOST_ROUNDS);
  }

  /**
   * Tells whether losers leave, so that the field and the length of a tie are settled at the start.
   */
  public boolean isBracket() {
    return rankBy == RankBy.STAGE_REACHED;
  }

  /** Tells whether some entries are candidates, and the others are there to test them. */
  public boolean isGauntlet() {
    return rankBy == RankBy.SHARE_OF_POINTS;
  }

  /** Returns how many rounds need an opening. */
  public int roundsWithOpenings(int rounds, int entries) {
    return isBracket() ? KnockoutScheduler.lastRound(rounds, entries) : rounds;
  }
}
