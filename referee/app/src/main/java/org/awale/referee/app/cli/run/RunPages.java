package org.awale.referee.app.cli.run;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.awale.referee.app.cli.serve.PortOption;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.app.cli.terminal.Terminal;
import org.awale.referee.app.http.ListenAddress;
import org.awale.referee.app.web.TournamentSite;
import org.awale.referee.tournament.json.RunState;
import org.awale.referee.tournament.run.RunListener;
import org.awale.referee.tournament.run.TournamentRun;
import org.jspecify.annotations.Nullable;

/** The pages of a run with {@code --web}, from when its folder can be read. */
final class RunPages implements AutoCloseable {
  private final @Nullable String address;
  private @Nullable TournamentSite site;
  private @Nullable Path served;

  /**
   * The address is null for a run without pages. A bad address is refused before anything is
   * written.
   */
  RunPages(@Nullable String address) {
    this.address = address;
    if (address != null) {
      var unused = ListenAddress.parse(address);
    }
  }

  synchronized Optional<RunListener.Watcher> open(Path folder) {
    if (address != null) {
      site = TournamentSite.ofRun(folder, address, PortOption::warn);
      served = folder;
      Output.say("Watch at " + site.url());
    }
    return Optional.ofNullable(site);
  }

  /** Goes on serving until Ctrl-C, or else says how to. */
  void linger(boolean keepServing, String folder) throws InterruptedException {
    if (site != null && keepServing) {
      site.outliveRun();
      Output.say("The pages stay at " + site.url() + " until Ctrl-C.");
      Terminal.awaitCtrlC();
    } else if (site != null) {
      Output.say("To go on showing them: awale serve " + folder);
    }
  }

  /** Tells the spectators, since the program may end before the run does. */
  synchronized void interrupt() {
    if (site != null) {
      site.ended(RunState.INTERRUPTED);
    }
    close();
  }

  @Override
  public synchronized void close() {
    if (site != null) {
      site.close();
      site = null;
      TournamentRun.tidyAfterReaders(Objects.requireNonNull(served));
    }
  }
}
