package org.awale.referee.tournament.schedule;

import java.util.List;
import java.util.function.BiPredicate;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.StoredEntry;

/**
 * In each round, every candidate plays a pair of games against every entry that is no candidate.
 */
public final class GauntletScheduler extends NumberedScheduler {
  public static final Format FORMAT =
      format("gauntlet", (one, other) -> one.candidate() != other.candidate());

  /** The candidates also play each other, as the seeds of fastchess do. */
  public static final Format SEEDED =
      format("seeded-gauntlet", (one, other) -> one.candidate() || other.candidate());

  private GauntletScheduler(
      Contest contest, int enginesKept, BiPredicate<StoredEntry, StoredEntry> meets) {
    super(contest, enginesKept, meets);
  }

  private static Format format(String label, BiPredicate<StoredEntry, StoredEntry> meets) {
    return new Format(label) {
      @Override
      public Scheduler scheduler(Contest contest, int enginesKept) {
        return new GauntletScheduler(contest, enginesKept, meets);
      }

      @Override
      public List<Criterion> criteria() {
        return List.of(
            Criterion.SHARE_OF_POINTS,
            Criterion.HEAD_TO_HEAD,
            Criterion.SONNEBORN_BERGER,
            Criterion.WINS);
      }

      @Override
      public boolean hasCandidates() {
        return true;
      }
    };
  }
}
