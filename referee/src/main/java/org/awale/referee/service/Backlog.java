package org.awale.referee.service;

import java.nio.file.Path;
import java.util.Optional;
import org.awale.referee.report.MatchText;
import org.awale.referee.report.TuningText;
import org.awale.referee.schedule.Formats;
import org.awale.referee.schedule.Scheduler;
import org.awale.referee.schedule.SharedSprtScheduler;
import org.awale.referee.schedule.SprtProgress;
import org.awale.referee.schedule.SprtScheduler;
import org.awale.referee.schedule.SpsaScheduler;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.tournament.Contest;

/**
 * A scheduler that has been told a folder's games.
 *
 * @param stored how many of those count
 */
record Backlog(Scheduler scheduler, long stored) {
  static Backlog read(Path folder, Contest contest, int enginesKept) {
    Scheduler scheduler = Formats.scheduler(contest, enginesKept);
    long[] stored = {0};
    TournamentReader.find(folder)
        .ifPresent(
            reader -> {
              try (reader) {
                reader.forEachResult(
                    result -> stored[0] += scheduler.resumeWith(contest, result) ? 1 : 0);
              }
            });
    return new Backlog(scheduler, stored[0]);
  }

  /** Returns how many games are still to be played, as far as that is known. */
  long left() {
    return test().filter(SprtProgress::isOver).isPresent()
        ? 0
        : scheduler.scheduledGames() - stored;
  }

  /** Tells how a test or a tuning stands, or nothing. */
  String status() {
    return scheduler instanceof SpsaScheduler tuner
        ? TuningText.progress(tuner.state())
        : test().map(test -> MatchText.progress(test.state())).orElse("");
  }

  Optional<SprtProgress> test() {
    if (scheduler instanceof SharedSprtScheduler shared) {
      return Optional.of(shared.test());
    }
    return scheduler instanceof SprtScheduler sprt ? Optional.of(sprt.test()) : Optional.empty();
  }
}
