package org.awale.referee.cli;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.awale.referee.config.RunResources;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.match.GameObserver;
import org.awale.referee.play.RunHooks;
import org.awale.referee.play.Runner;
import org.awale.referee.store.TournamentReader;
import org.awale.referee.store.TournamentWriter;
import org.awale.referee.tournament.GameSink;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.Schedule;
import org.awale.referee.tournament.SprtProgress;

/** Plays what is left of a stored tournament, until it is over or is stopped. */
record RunSession(
    TournamentConfig tournament,
    Manifest manifest,
    Path folder,
    RunOptions options,
    Progress progress) {

  void play(
      TournamentWriter store,
      RunResources resources,
      GameObserver observer,
      Interruption interruption)
      throws InterruptedException {
    Schedule schedule = new Schedule(manifest);
    BitSet left = schedule.games();
    int scheduled = left.cardinality();
    Optional<SprtProgress> sprt = SprtProgress.of(manifest);
    try (TournamentReader archive = TournamentReader.open(folder)) {
      archive.forEachKey(key -> left.clear(schedule.number(key)));
      sprt.ifPresent(test -> archive.forEachGame(test::add));
    }
    NoStarts noStarts = new NoStarts();
    BooleanSupplier enough =
        () -> sprt.isPresent() && (sprt.get().isOver() || noStarts.limitReached());
    if (left.isEmpty() || enough.getAsBoolean()) {
      progress.say(
          "Nothing is left to play. These are the stored results; another --out starts afresh.");
      return;
    }
    GameSink sink =
        game -> {
          store.save(game);
          sprt.ifPresent(test -> test.add(game));
          noStarts.add(game);
          progress.played(game);
        };
    Path transcripts = options.debug ? folder.resolve("logs") : null;
    Runner runner =
        new Runner(
            tournament,
            manifest,
            left,
            new RunHooks(sink, observer, enough, progress::warn, transcripts));
    interruption.stopWith(runner::stop);
    boolean hasSubmissions =
        tournament.entries().stream().anyMatch(entry -> entry.source().isSubmission());
    progress.say(resources.confinement().describe(hasSubmissions));
    try (progress) {
      runner.run(resources, () -> announce(scheduled, left.cardinality(), sprt));
    }
    if (sprt.isPresent() && noStarts.limitReached()) {
      throw noStarts.asEndOfTest();
    }
    noStarts.outages().forEach(progress::warn);
  }

  private void announce(int scheduled, int left, Optional<SprtProgress> sprt) {
    progress.say(TimeEstimate.of(tournament, scheduled, left));
    progress.start(
        scheduled - left, scheduled, () -> sprt.map(test -> test.state().summary()).orElse(""));
  }
}
