package org.awale.referee.league.finals;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.function.Supplier;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.league.model.Staff;
import org.awale.referee.league.play.CoreTurns;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.league.state.LeagueRefusal;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.tournament.export.Exports;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.model.Shard;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.run.TournamentRun;
import org.awale.referee.tournament.settings.TournamentConfig;

/**
 * Plays a league's final when the teacher asks, while the league's own games wait. The request is
 * stored, so a league that was killed goes on with it.
 */
public final class FinalRunner {
  private static final String WANTED = "final wanted";
  private static final Duration RECHECK = Duration.ofSeconds(1);

  private final LeagueState state;
  private final FinalFiles files;
  private final Exports exports;
  private final CoreTurns cores;
  private volatile FinalRun run;
  private boolean closing;

  public FinalRunner(LeagueState state, FinalFiles files, Exports exports, CoreTurns cores) {
    this.state = state;
    this.files = files;
    this.exports = exports;
    this.cores = cores;
    this.run =
        state.reader().setting(WANTED).filter("true"::equals).isPresent()
            ? FinalRun.asked()
            : FinalRun.none();
  }

  public FinalRun.Progress progress() {
    return run.progress();
  }

  /** Has the final played, or brought up to date. Asking again meanwhile changes nothing. */
  public synchronized void request(Staff by) {
    if (!run.isOver()) {
      return;
    }
    state.run(
        change -> {
          change.store(writer -> writer.putSetting(WANTED, "true"));
          change.log(by, "Started the final.");
        });
    run = FinalRun.asked();
    notifyAll();
  }

  /** Stops the games in progress. Those that have ended are kept. */
  public synchronized void stop(Staff by) {
    if (!run.isOver() && !run.happened()) {
      state.run(
          change -> {
            change.store(writer -> writer.putSetting(WANTED, "false"));
            change.log(by, "Stopped the final.");
          });
      run.cancel();
    }
  }

  /** Stops until the league's next start. */
  public synchronized void close() {
    closing = true;
    run.cancel();
  }

  /** Does something with the results' folder, unless games are being played into it. */
  public synchronized <T> T whileIdle(Supplier<T> work) {
    if (!run.isOver()) {
      throw new LeagueRefusal(
          LeagueRefusal.Kind.NOT_NOW, "The final is being played. Wait for its end, or stop it.");
    }
    return work.get();
  }

  /** Serves the requests until the thread is interrupted. */
  public void serve() throws InterruptedException {
    while (true) {
      FinalRun asked = awaitRequest();
      try {
        play(asked);
      } catch (RuntimeException e) {
        asked.fail(e);
      }
      end(asked);
    }
  }

  private synchronized FinalRun awaitRequest() throws InterruptedException {
    while (run.isOver() || closing) {
      wait();
    }
    return run;
  }

  private void play(FinalRun asked) throws InterruptedException {
    LeagueSnapshot seen = state.snapshot();
    while (!asked.happened()
        && (!seen.facts().unchecked().isEmpty() || HandedIn.isAnyArriving(files.leagueFolder()))) {
      state.awaitChange(seen, RECHECK);
      seen = state.snapshot();
    }
    if (asked.happened()) {
      return;
    }
    asked.enter(FinalRun.Phase.BUILDING);
    if (!Objects.equals(
        LeagueFile.read(files.leagueFile()).deadline(), state.config().deadline())) {
      throw new InputException(
          "the deadline in "
              + files.leagueFile()
              + " has changed since the league started. Start the league again first.");
    }
    TournamentConfig tournament =
        TournamentConfig.of(files.prepare(Instant.ofEpochMilli(state.nowMs()), asked));
    RunRequest request =
        RunRequest.of(tournament, Shard.WHOLE, files.results(), RunRequest.Replays.NONE);
    Runnable giveBack =
        cores.takeFirst(Math.max(tournament.concurrency(), state.config().games().concurrency()));
    try {
      var unused = new TournamentRun(request, new FinalPhases(), exports, asked, asked).call();
    } finally {
      giveBack.run();
    }
  }

  private synchronized void end(FinalRun asked) {
    try {
      if (!closing) {
        state.run(change -> change.store(writer -> writer.putSetting(WANTED, "false")));
      }
    } catch (RunFailure e) {
      // The next start then finds nothing left to play.
      asked.fail(e);
    } finally {
      asked.enter(FinalRun.Phase.IDLE);
    }
  }
}
