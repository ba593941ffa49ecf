package org.awale.referee.app.cli.serve;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.awale.referee.app.web.TournamentSite;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code awale serve}. */
@Command(name = "serve", description = "Serves a tournament's standings and replays to browsers.")
public final class ServeCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The results folder.")
  private Path folder;

  @Mixin private PortOption port;

  @Override
  public Integer call() throws InterruptedException {
    try (TournamentSite site = TournamentSite.ofResults(folder, port.address, PortOption::warn)) {
      return PortOption.serveUntilInterrupted(site.url());
    }
  }
}
