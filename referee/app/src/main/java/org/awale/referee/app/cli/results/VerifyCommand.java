package org.awale.referee.app.cli.results;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.awale.referee.arbiter.ogn.OgnFiles;
import org.awale.referee.arbiter.ogn.OgnGame;
import org.awale.referee.arbiter.ogn.Verification;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Replays recorded games by the rules. */
@Command(
    name = "verify",
    description = "Replays OGN files by the rules, and prints each game's score and ending.")
public final class VerifyCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "An OGN file of one or more games.")
  private List<Path> files;

  @Spec private CommandSpec spec;

  private long games;
  private long failures;

  @Override
  public Integer call() {
    boolean unreadable = false;
    for (Path file : files) {
      try {
        OgnFiles.forEachGame(file, (game, number) -> report(file, number, game));
      } catch (InputException e) {
        spec.commandLine().getErr().println(Text.printable(String.valueOf(e.getMessage())));
        unreadable = true;
      }
    }
    if (games > 1) {
      spec.commandLine().getErr().println(Text.count(games, "game") + ", " + failures + " failed.");
    }
    if (unreadable) {
      return ExitCode.USAGE;
    }
    return failures == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private void report(Path file, long number, OgnGame game) {
    String place = game.place(number);
    Verification verification;
    try {
      verification = Verification.of(game);
    } catch (InputException e) {
      throw e.at(place);
    }
    games++;
    failures += verification.passed() ? 0 : 1;
    String prefix = files.size() > 1 ? file + ": " : "";
    String verdict = verification.passed() ? "game " + number + ": " : place + " FAILED: ";
    spec.commandLine().getOut().println(Text.printable(prefix + verdict + verification.summary()));
  }
}
