package org.awale.referee.tournament.schedule;

import java.util.List;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.model.StoredEntry;

/** In each round, every submission plays a pair of games against every entry that is none. */
public final class LadderScheduler extends NumberedScheduler {
  public static final Format FORMAT =
      new Format("ladder") {
        @Override
        public Scheduler scheduler(Contest contest, int enginesKept) {
          return new LadderScheduler(contest, enginesKept);
        }

        /** There is no tie-break, as each would depend on the other submissions. */
        @Override
        public List<Criterion> criteria() {
          return List.of(Criterion.SHARE_OF_POINTS);
        }

        @Override
        public void requirePlayable(List<StoredEntry> entries) {
          if (entries.stream().allMatch(this::isRung)) {
            throw new InputException(
                "a ladder has submissions play the rungs, and there is no submission yet. Put them, or the download that holds them, where \"submissions\" says.");
          }
          if (entries.stream().noneMatch(this::isRung)) {
            throw new InputException(
                "a ladder needs rungs. List them in \"engines\", as `awale init` does.");
          }
        }

        @Override
        public boolean measuresByRungs() {
          return true;
        }

        @Override
        public boolean isRung(StoredEntry entry) {
          return entry.kind() != StoredEntry.Kind.SUBMISSION;
        }

        @Override
        public boolean everyEntryMeetsTheRungs() {
          return true;
        }
      };

  private LadderScheduler(Contest contest, int enginesKept) {
    super(contest, enginesKept, (one, other) -> FORMAT.isRung(one) != FORMAT.isRung(other));
  }
}
