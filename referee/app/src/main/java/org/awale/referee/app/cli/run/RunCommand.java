package org.awale.referee.app.cli.run;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.plan.RunRequest;
import org.awale.referee.tournament.run.DryRun;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.TournamentFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale run}. */
@Command(name = "run", description = "Runs a tournament, or resumes it.")
public final class RunCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "The tournament file.")
  private Path file;

  @Mixin private RunOptions options;

  @Mixin private ShardOptions shard;

  @Option(
      names = "--dry-run",
      description =
          "Build and start each entry, print and save the summary and the estimate, and store no tournament.")
  private boolean dryRun;

  @Override
  public Integer call() throws InterruptedException {
    Path usualFolder = Path.of("results", TournamentFile.stem(file) + shard.part().folderSuffix());
    RunRequest request =
        options.request(
            TournamentConfig.of(options.applyTo(Wiring.SETTINGS.read(file))),
            shard,
            usualFolder,
            null);
    if (!dryRun) {
      return TerminalRun.call(request, options);
    }
    Path summary =
        new DryRun(request, Wiring.PHASES, line -> System.out.println(Text.printableLines(line)))
            .call();
    Output.say(
        "No game was played, and no tournament was stored. This summary is saved in " + summary);
    return ExitStatus.DONE;
  }
}
