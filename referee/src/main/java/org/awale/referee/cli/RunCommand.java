package org.awale.referee.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.config.file.TournamentFile;
import org.awale.referee.tournament.Shard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale run}. */
@Command(name = "run", description = "Runs a tournament, or resumes it.")
final class RunCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "The tournament file.")
  private Path file;

  @Mixin private RunOptions options;

  @Option(
      names = "--shard",
      paramLabel = "K/N",
      description = "Play only part K of N of the schedule; `awale merge` joins the parts.")
  private String shard = Shard.WHOLE.toString();

  @Override
  public Integer call() throws InterruptedException {
    Shard part = Shard.parse(shard);
    TournamentConfig tournament = options.applyTo(TournamentFile.read(file));
    String name =
        TournamentFile.stem(file)
            + (part.isWhole() ? "" : "-shard-" + part.part() + "-of-" + part.parts());
    return new TournamentRun(tournament, tournament.describe(part), options.folder(name), options)
        .call();
  }
}
