package org.awale.referee.app.cli.results;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.app.report.PublicReport;
import org.awale.referee.tournament.output.Destination;
import org.awale.referee.tournament.results.Reports;
import org.awale.referee.tournament.text.StandingsText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale report}. */
@Command(
    name = "report",
    description =
        "Prints the standings and rewrites the exports, also during a run or after a kill.")
public final class ReportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The results folder.")
  private Path folder;

  @Option(
      names = "--public",
      paramLabel = "FILE",
      description =
          "Write only the offline report, under aliases, for the class or the web. - is stdout.")
  private @Nullable Path publicFile;

  @Override
  public Integer call() {
    if (publicFile != null) {
      Output.reserveStdoutFor(publicFile);
      PublicReport.write(folder, publicFile);
      Output.say("The report under aliases is in " + Destination.of(publicFile));
      return ExitStatus.DONE;
    }
    System.out.print(StandingsText.of(Reports.write(folder, Wiring.EXPORTS, Output::say)));
    return ExitStatus.DONE;
  }
}
