package org.awale.referee.tournament.schedule;

import org.awale.referee.tournament.model.Contest;

/** In each round, every entry plays a pair of games against every other. */
final class RoundRobinScheduler extends NumberedScheduler {
  static final Format FORMAT =
      new Format("round-robin") {
        @Override
        public Scheduler scheduler(Contest contest, int enginesKept) {
          return new RoundRobinScheduler(contest, enginesKept);
        }

        @Override
        public boolean everyEntryMeetsTheRungs() {
          return true;
        }
      };

  private RoundRobinScheduler(Contest contest, int enginesKept) {
    super(contest, enginesKept, (one, other) -> true);
  }
}
