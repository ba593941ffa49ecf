package org.awale.referee.app.cli.results;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Flags;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.tournament.results.Annotator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale annotate}. */
@Command(
    name = "annotate",
    description =
        "Marks the inaccuracies, mistakes and blunders in an OGN file, and gives each side's accuracy.")
public final class AnnotateCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "An OGN file of one or more games.")
  private Path file;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The file to write, or - for stdout.")
  private Path out;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "The search for each position (default: ${DEFAULT-VALUE}).")
  private int nodes = 200_000;

  @Override
  public Integer call() {
    Output.reserveStdoutFor(out);
    new Annotator(Flags.inRange("--nodes", nodes, 1, 100_000_000), System.out::println)
        .annotate(file, out);
    return ExitStatus.DONE;
  }
}
