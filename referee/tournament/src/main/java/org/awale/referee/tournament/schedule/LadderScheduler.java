package org.awale.referee.tournament.schedule;

import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.StoredEntry;

/** In each round, every submission plays a pair of games against every entry that is none. */
public final class LadderScheduler extends NumberedScheduler {
  public static final Format FORMAT =
      Format.fixed("ladder", LadderScheduler::new, Format.RankBy.SHARE_AGAINST_RUNGS);

  private LadderScheduler(Contest contest, int enginesKept) {
    super(contest, enginesKept, (one, other) -> isRung(one) != isRung(other));
  }

  /** A teacher's own engine may be a rung too. */
  public static boolean isRung(StoredEntry entry) {
    return entry.kind() != StoredEntry.Kind.SUBMISSION;
  }
}
