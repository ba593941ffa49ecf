package org.awale.referee.app.cli.run;

import java.util.Optional;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Interruption;
import org.awale.referee.app.cli.terminal.Progress;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.settings.ClassSettings;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.run.TournamentRun;
import org.awale.referee.tournament.run.TunedMatch;
import org.awale.referee.tournament.standings.Standings;
import org.awale.referee.tournament.text.StandingsText;

/**
 * Runs a tournament for {@code run}, {@code match} and {@code tune}, with Ctrl-C, progress and the
 * standings.
 */
final class TerminalRun {
  private TerminalRun() {}

  /** Returns the exit status. */
  static int call(RunRequest request, RunOptions options) throws InterruptedException {
    String folder = ShellWords.quote(request.folder().toString());
    try (RunPages pages = new RunPages(options.web)) {
      Progress progress = new Progress(System.err, pages::open);
      Optional<Standings> standings;
      try (Interruption interruption =
          new Interruption(
              () -> {
                progress.say(
                    "Interrupted. The finished games are stored: run the same command to resume, or `awale report "
                        + folder
                        + "` for the standings so far.");
                pages.interrupt();
              })) {
        standings =
            new TournamentRun(request, Wiring.PHASES, Wiring.EXPORTS, progress, interruption)
                .call();
      }
      if (standings.isEmpty()) {
        return ExitStatus.INTERRUPTED;
      }
      System.out.print(StandingsText.of(standings.get()));
      if (standings.get().tuning() != null) {
        System.out.println(
            "To test them against the values at the start:\n  "
                + Text.printable(TunedMatch.command(request.tournament(), standings.get())));
      }
      progress.say("The results are in " + request.folder());
      if (request.tournament().settings().has(ClassSettings.GRADING)) {
        progress.say("For the grades: awale grades " + folder);
      }
      pages.linger(options.keepsServing(), folder);
      return options.verdict.status(standings.get(), ExitStatus.DONE);
    }
  }
}
