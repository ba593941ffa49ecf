package org.awale.referee.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.awale.referee.report.StandingsText;
import org.awale.referee.service.Reports;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code awale report}. */
@Command(
    name = "report",
    description =
        "Prints the standings and rewrites the exports, also during a run or after a kill.")
final class ReportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The results folder.")
  private Path folder;

  @Override
  public Integer call() {
    System.out.print(StandingsText.of(Reports.write(folder, Main::say)));
    return Main.DONE;
  }
}
