package org.awale.referee.cli;

import java.util.Optional;
import org.awale.referee.player.process.ShellWords;
import org.awale.referee.report.StandingsText;
import org.awale.referee.service.RunRequest;
import org.awale.referee.service.TournamentRun;
import org.awale.referee.standings.Standings;
import org.awale.referee.web.http.ListenAddress;
import org.jspecify.annotations.Nullable;

/** Runs a tournament for {@code run} and {@code match}, with Ctrl-C, progress and the standings. */
final class TerminalRun {
  private TerminalRun() {}

  /** Takes the address to serve pages on, or null for none. Returns the exit status. */
  static int call(RunRequest request, @Nullable String web) throws InterruptedException {
    // Refuse a bad address before anything is written.
    var unused = Optional.ofNullable(web).map(ListenAddress::parse);
    Progress progress = new Progress(System.err, web);
    String folder = ShellWords.quote(request.folder().toString());
    Optional<Standings> standings;
    try (Interruption interruption =
        new Interruption(
            () ->
                progress.say(
                    "Interrupted. The finished games are stored: run the same command to resume, or `awale report "
                        + folder
                        + "` for the standings so far."))) {
      standings = new TournamentRun(request, progress, interruption).call();
    }
    if (standings.isEmpty()) {
      return Main.INTERRUPTED;
    }
    System.out.print(StandingsText.of(standings.get()));
    progress.say("The results are in " + request.folder());
    if (request.tournament().grading() != null) {
      progress.say("For the grades: awale grades " + folder);
    }
    if (web != null) {
      progress.say("To go on showing them: awale serve " + folder);
    }
    return Main.DONE;
  }
}
