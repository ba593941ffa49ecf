package org.awale.referee.tournament.schedule;

import org.awale.referee.tournament.model.Contest;

/** In each round, every entry plays a pair of games against every other. */
public final class RoundRobinScheduler extends NumberedScheduler {
  public static final Format FORMAT =
      Format.fixed("round-robin", RoundRobinScheduler::new, Format.RankBy.POINTS);

  private RoundRobinScheduler(Contest contest, int enginesKept) {
    super(contest, enginesKept, (one, other) -> true);
  }
}
