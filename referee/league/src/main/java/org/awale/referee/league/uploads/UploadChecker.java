package org.awale.referee.league.uploads;

import com.google.gson.JsonElement;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.awale.referee.arbiter.check.CheckTimeouts;
import org.awale.referee.arbiter.check.Checker;
import org.awale.referee.arbiter.check.EngineTreatment;
import org.awale.referee.arbiter.check.Finding;
import org.awale.referee.arbiter.check.FitnessToPlay;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.process.AvailableMemory;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.sandbox.MachineCheck;
import org.awale.referee.league.model.CheckReport;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.play.LeagueEngines;
import org.awale.referee.league.state.LeagueSnapshot;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.league.state.Problem;
import org.awale.referee.submission.build.BuildCache;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.tournament.output.Json;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.source.RunResources;

/**
 * Builds and checks one upload, which fails only for what would cost it games here.
 *
 * @param slot the slot to whose core the build and the engine keep
 */
public record UploadChecker(
    LeagueState state,
    UploadQueue queue,
    LeagueEngines engines,
    RunResources resources,
    Path folder,
    int slot) {

  /** Returns the check of the next upload. Paused checks keep their memory, so it needs room. */
  public Optional<Runnable> due() {
    LeagueSnapshot league = state.snapshot();
    if (league.facts().unchecked().size() == league.checks().checking().size()) {
      return Optional.empty();
    }
    long allowed = (long) league.config().games().field().isolation().limits().memoryMib() << 20;
    long available = AvailableMemory.bytes();
    boolean isShortOfMemory = available > 0 && available < 2 * allowed;
    return isShortOfMemory && !league.checks().checking().isEmpty()
        ? Optional.empty()
        : queue.startNext().map(upload -> () -> check(upload));
  }

  public void check(LeagueVersion version) {
    try {
      MachineCheck machine = new MachineCheck(resources.confinement(), folder);
      Submission submission = engines.inspect(version);
      BuildCache.Built built = engines.build(version, submission, slot);
      TournamentConfig games = state.config().games();
      List<Finding> findings =
          new FitnessToPlay(
                  CheckTimeouts.of(games.startup(), games.conditions().margin()),
                  state.config().timeControl(),
                  games.maxMove(),
                  games.openings().list().stream()
                      .anyMatch(opening -> !opening.start().equals(Position.STARTPOS)),
                  new EngineTreatment(
                      games.conditions().rules(),
                      state.config().protocolOf(submission),
                      games.settings().get(Keys.OPTIONS),
                      games.settings().get(Keys.RESTART),
                      submission.assignment().harness().isPresent()))
              .check((first, limit) -> built.connector().open(slot, limit));
      if (Thread.currentThread().isInterrupted()) {
        // The league is stopping, and has killed the engine itself.
        return;
      }
      for (Finding finding : findings) {
        if (finding.status() == Finding.Status.FAIL) {
          machine.requireBlameless(
              submission.name(),
              new ExitReport(null, finding.stderr(), false),
              finding.lines(),
              slot);
        }
      }
      List<String> remarks =
          Stream.of(version.origin().remarks(), submission.remarks(), built.deviations())
              .flatMap(List::stream)
              .toList();
      JsonElement report =
          Json.withStrings(new CheckReport(remarks, findings).json(), version.origin()::forStudent);
      queue.finish(version.player(), Checker.passed(findings), CheckReport.parse(report));
      state.clearProblem(Problem.CHECKS);
    } catch (RuntimeException | OutOfMemoryError e) {
      queue.postpone(version);
      if (!Thread.currentThread().isInterrupted()) {
        state.noteProblem(
            Problem.CHECKS, "an upload cannot be checked, and waits: " + e.getMessage());
      }
    }
  }
}
