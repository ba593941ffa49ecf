package org.awale.referee.app.cli.results;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.tournament.run.GameReplay;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code awale replay}. */
@Command(
    name = "replay",
    description =
        "Plays one game again and prints its whole transcript, with the engines' stderr. The results stay as they are.")
public final class ReplayCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "DIR", description = "The results folder.")
  private Path folder;

  @Parameters(
      index = "1..*",
      arity = "1..3",
      paramLabel = "GAME",
      description = GameArgument.DESCRIPTION)
  private List<String> which;

  @Override
  public Integer call() throws InterruptedException {
    new GameReplay(folder, Wiring.SETTINGS, Wiring.PHASES, Output::say)
        .play(GameArgument.find(folder, which), System.out::println);
    return ExitStatus.DONE;
  }
}
