package org.awale.referee.app.cli.run;

import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.stats.Sprt;
import org.awale.referee.tournament.schedule.SprtProgress;
import org.awale.referee.tournament.standings.Standings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Lets a script tell an SPRT's verdict by the exit status. */
final class VerdictOption {

  @Option(
      names = "--sprt-exit-code",
      description =
          "Exit with 0 if the SPRT accepts H1, 3 if it accepts H0, and 4 if it has no verdict.")
  private boolean wanted;

  void requireTest(@Nullable Sprt sprt) {
    if (wanted && sprt == null) {
      throw new InputException("--sprt-exit-code needs an SPRT, and there is none.");
    }
  }

  int status(Standings standings, int usual) {
    SprtProgress.State test = standings.sprt();
    if (!wanted) {
      return test != null && test.tooManyForfeits() ? ExitStatus.FAILED : usual;
    }
    return switch (test == null ? Sprt.Decision.CONTINUE : test.decision()) {
      case ACCEPT_H1 -> ExitStatus.DONE;
      case ACCEPT_H0 -> ExitStatus.SPRT_ACCEPTED_H0;
      case CONTINUE -> ExitStatus.SPRT_UNDECIDED;
    };
  }
}
