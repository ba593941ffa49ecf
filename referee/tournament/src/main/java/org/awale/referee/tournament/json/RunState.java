package org.awale.referee.tournament.json;

import java.nio.file.Path;
import java.util.Locale;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.schedule.SprtProgress;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.store.FolderLock;

/** What a run is doing, or how it ended. */
public enum RunState {
  BUILDING,
  PLAYING,
  /** A league that waits for uploads. */
  IDLE,
  FINISHED,
  SHARD_FINISHED,
  ACCEPTED,
  REPEATING,
  TOO_MANY_FORFEITS,
  OUT_OF_GAMES,
  NEVER_MOVES,
  INTERRUPTED,
  FAILED,
  UNFINISHED;

  /** Returns what the stored games alone say, or else what the run is known to be doing. */
  static RunState of(Standings standings, RunState run) {
    SprtProgress.State test = standings.sprt();
    if (!standings.isComplete()) {
      return test != null && test.stalled() && !run.isRunning() ? NEVER_MOVES : run;
    }
    if (!standings.isFinal()) {
      return SHARD_FINISHED;
    }
    if (test == null || standings.rows().size() < 2) {
      return FINISHED;
    }
    if (test.decision() != Sprt.Decision.CONTINUE) {
      return ACCEPTED;
    }
    if (test.tooManyForfeits()) {
      return TOO_MANY_FORFEITS;
    }
    return test.repeating() ? REPEATING : OUT_OF_GAMES;
  }

  /** Returns what can be seen of a run from outside, by a process that does not hold its folder. */
  public static RunState ofAnotherProcess(Path folder) {
    return FolderLock.isBeingPlayed(folder) ? PLAYING : UNFINISHED;
  }

  public boolean isRunning() {
    return this == BUILDING || this == PLAYING || this == IDLE;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
