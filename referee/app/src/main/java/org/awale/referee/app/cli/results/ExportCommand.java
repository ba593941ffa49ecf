package org.awale.referee.app.cli.results;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.tournament.results.PositionsExport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale export}. */
@Command(
    name = "export",
    description = "Writes the positions of stored games as CSV, with each move, score and result.")
public final class ExportCommand implements Callable<Integer> {
  @Parameters(arity = "1..*", paramLabel = "DIR", description = "A results folder.")
  private List<Path> folders;

  @Option(
      names = "--positions",
      required = true,
      paramLabel = "FILE",
      description = "The file to write, or - for stdout.")
  private Path file;

  @Mixin private SelectionOptions filters;

  @Override
  public Integer call() {
    Output.reserveStdoutFor(file);
    new PositionsExport(folders, filters.selection(), Output::say).write(file);
    return ExitStatus.DONE;
  }
}
