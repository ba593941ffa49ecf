package org.awale.referee.schedule;

import org.awale.referee.tournament.Contest;

/**
 * In each round, every candidate plays a pair of games against every entry that is no candidate.
 */
public final class GauntletScheduler extends NumberedScheduler {
  public static final Format FORMAT =
      Format.fixed("gauntlet", GauntletScheduler::new, Format.RankBy.SHARE_OF_POINTS);

  private GauntletScheduler(Contest contest, int enginesKept) {
    super(contest, enginesKept, (one, other) -> one.candidate() != other.candidate());
  }
}
