package org.awale.referee.league.play;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.game.GameObserver;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.process.AvailableMemory;
import org.awale.referee.arbiter.sandbox.MachineCheck;
import org.awale.referee.league.state.Change;
import org.awale.referee.league.state.DiskUse;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.Problem;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.output.Notices;
import org.awale.referee.tournament.play.ActiveField;
import org.awale.referee.tournament.play.PlaySettings;
import org.awale.referee.tournament.play.PoolSize;
import org.awale.referee.tournament.play.Runner;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.source.RunResources;
import org.jspecify.annotations.Nullable;

/** Plays a league's games until it is stopped. What would end a tournament only pauses it. */
public final class LeaguePlay {

  private static final Duration PAUSE = Duration.ofSeconds(15);

  private final LeagueState state;
  private final RunResources resources;
  private final Path folder;
  private final ActiveField engines;
  private final DiskUse disk;
  private final CoreTurns cores;
  private @Nullable Runner runner;
  private boolean stopped;

  public LeaguePlay(
      LeagueState state,
      RunResources resources,
      Path folder,
      ActiveField engines,
      DiskUse disk,
      CoreTurns cores) {
    this.state = state;
    this.resources = resources;
    this.folder = folder;
    this.engines = engines;
    this.disk = disk;
    this.cores = cores;
  }

  public void run(GameObserver spectators, Notices notices) throws InterruptedException {
    TournamentConfig games = state.config().games();
    int slots = games.concurrency();
    PlaySettings settings =
        new PlaySettings(
            games.conditions().rules(),
            games.conditions().adjudication(),
            new Timing(games.conditions().margin(), games.maxMove()),
            games.conditions().seed(),
            Set.of(),
            slots,
            Set.of(),
            null);
    PoolSize pool =
        PoolSize.of(
                slots,
                resources.confinement().confinesAny(true) ? AvailableMemory.bytes() : 0,
                (long) games.field().isolation().limits().memoryMib() << 20)
            .withRungs(games.entries().size(), slots);
    while (true) {
      StderrTails stderr = new StderrTails(spectators);
      try {
        Optional<Runner> next =
            start(
                () ->
                    new Runner(
                        settings, new LeagueGames(state, disk, cores, stderr), notices::warn));
        if (next.isEmpty()) {
          return;
        }
        next.get().run(engines, pool, new MachineCheck(resources.confinement(), folder), stderr);
      } catch (RunFailure e) {
        state.noteProblem(
            Problem.GAMES,
            "the games pause, and nothing counts against anybody: " + e.getMessage());
      }
      IntStream.range(0, slots).forEach(cores::release);
      state.run(Change::abandonGames);
      Thread.sleep(PAUSE.toMillis());
    }
  }

  /** Ends the games in progress, which do not count. */
  public synchronized void stop() {
    stopped = true;
    if (runner != null) {
      runner.stop();
    }
  }

  private synchronized Optional<Runner> start(Supplier<Runner> next) {
    runner = stopped ? null : next.get();
    return Optional.ofNullable(runner);
  }
}
