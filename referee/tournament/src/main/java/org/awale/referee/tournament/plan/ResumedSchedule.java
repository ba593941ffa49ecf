package org.awale.referee.tournament.plan;

import java.nio.file.Path;
import java.util.Optional;
import org.awale.referee.tournament.model.Contest;
import org.awale.referee.tournament.schedule.Formats;
import org.awale.referee.tournament.schedule.Scheduler;
import org.awale.referee.tournament.schedule.SharedSprtScheduler;
import org.awale.referee.tournament.schedule.SprtProgress;
import org.awale.referee.tournament.schedule.SprtScheduler;
import org.awale.referee.tournament.schedule.SpsaScheduler;
import org.awale.referee.tournament.store.TournamentReader;
import org.awale.referee.tournament.text.MatchText;
import org.awale.referee.tournament.text.TuningText;

/**
 * A scheduler that has been told a folder's games.
 *
 * @param stored how many of those count
 */
public record ResumedSchedule(Scheduler scheduler, long stored) {
  public static ResumedSchedule read(Path folder, Contest contest, int enginesKept) {
    Scheduler scheduler = Formats.scheduler(contest, enginesKept);
    return new ResumedSchedule(
        scheduler,
        TournamentReader.read(
                folder,
                reader -> {
                  long[] counted = {0};
                  reader.forEachResult(
                      result -> counted[0] += scheduler.resumeWith(contest, result) ? 1 : 0);
                  return counted[0];
                })
            .orElse(0L));
  }

  /** Returns how many games are still to be played, as far as that is known. */
  public long left() {
    return test().filter(SprtProgress::isOver).isPresent()
        ? 0
        : scheduler.scheduledGames() - stored;
  }

  /** Tells how a test or a tuning stands, or nothing. */
  public String status() {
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
