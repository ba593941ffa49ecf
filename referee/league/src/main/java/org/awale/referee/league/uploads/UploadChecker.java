package org.awale.referee.league.uploads;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.awale.referee.arbiter.check.CheckTimeouts;
import org.awale.referee.arbiter.check.Checker;
import org.awale.referee.arbiter.check.Finding;
import org.awale.referee.arbiter.check.Findings;
import org.awale.referee.arbiter.check.FitnessToPlay;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.sandbox.MachineCheck;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.league.model.LeagueVersion;
import org.awale.referee.league.play.LeagueEngines;
import org.awale.referee.league.state.LeagueState;
import org.awale.referee.submission.archive.PackedUpload;
import org.awale.referee.submission.build.BuildCache;
import org.awale.referee.submission.build.Submission;
import org.awale.referee.tournament.settings.RunResources;
import org.awale.referee.tournament.settings.TournamentConfig;

/**
 * Builds and checks one upload, which fails only for what would cost it games here.
 *
 * @param slot the one whose core it keeps to
 */
public record UploadChecker(
    LeagueState state,
    UploadQueue queue,
    LeagueEngines engines,
    RunResources resources,
    Path folder,
    int slot) {
  private static final String PROBLEM = "checks";
  private static final int LONGEST_REPORT = 32_000;

  public void check(LeagueVersion version) {
    try {
      MachineCheck machine = new MachineCheck(resources.confinement(), folder);
      Submission submission = engines.inspect(version);
      BuildCache.Built built = engines.build(version, submission, slot);
      TournamentConfig games = state.config.games();
      List<Finding> findings =
          new FitnessToPlay(
                  CheckTimeouts.of(games.startup(), games.conditions().margin()),
                  state.config.timeControl(),
                  games.maxMove(),
                  games.openings().list().stream()
                      .anyMatch(opening -> !opening.start().equals(Position.START)))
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
      queue.finish(
          version.player(), Checker.passed(findings), report(version, submission, built, findings));
      state.clearProblem(PROBLEM);
    } catch (RuntimeException | OutOfMemoryError e) {
      queue.postpone(version);
      if (!Thread.currentThread().isInterrupted()) {
        state.noteProblem(PROBLEM, "an upload cannot be checked, and waits: " + e.getMessage());
      }
    }
  }

  private static String report(
      LeagueVersion version,
      Submission submission,
      BuildCache.Built built,
      List<Finding> findings) {
    List<String> lines = new ArrayList<>(submission.remarks());
    lines.addAll(built.deviations());
    findings.forEach(finding -> lines.addAll(Findings.text(finding)));
    String text = PackedUpload.withOwnName(version.fileName(), String.join("\n", lines));
    return Text.shortened(Text.printableLines(text), LONGEST_REPORT)
        + "\n\n"
        + Findings.verdict(findings);
  }
}
