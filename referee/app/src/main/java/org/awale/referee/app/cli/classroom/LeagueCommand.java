package org.awale.referee.app.cli.classroom;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.cli.serve.PortOption;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.app.http.ListenAddress;
import org.awale.referee.app.web.LeagueSite;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.league.League;
import org.awale.referee.league.export.LeagueBackup;
import org.awale.referee.league.finals.FinalFiles;
import org.awale.referee.league.settings.LeagueConfig;
import org.awale.referee.league.settings.LeagueFile;
import org.awale.referee.tournament.settings.TournamentFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale league}. */
@Command(
    name = "league",
    description = "Runs a practice server, to which students upload their engines all term.")
public final class LeagueCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      description = "A tournament file with a roster, and the rungs in engines.")
  private Path file;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The league's folder (default: one in results/).")
  private @Nullable Path out;

  @Option(
      names = "--port",
      paramLabel = "[HOST:]PORT",
      description =
          "Where to listen (default: the port that it had last, or a free one). Without a HOST, such as 0.0.0.0, only this machine can connect.")
  private String address = "0";

  @Option(
      names = "--final",
      description =
          "Do not serve: write a tournament of each student's chosen version, beside FILE. Each run of it takes in what has changed in the league.")
  private boolean writesFinal;

  @Option(
      names = "--backup",
      paramLabel = "DIR",
      description = "Do not serve: copy the league, which may be running, into a new folder.")
  private @Nullable Path backup;

  @Override
  public Integer call() throws InterruptedException {
    Path folder = out != null ? out : Path.of("results", TournamentFile.stem(file));
    if (backup != null) {
      List<Path> made = LeagueBackup.write(folder, backup);
      Output.say("The backup is in " + backup + ". To go on from it, give it as --out.");
      made.stream()
          .skip(1)
          .forEach(copy -> Output.say("Its final is in " + copy + ". Keep the two side by side."));
    }
    if (writesFinal) {
      FinalFiles files = new FinalFiles(file, folder);
      var unused = files.prepare(Instant.now(), Output::say);
      boolean isUsual =
          files.results().equals(Path.of("results", TournamentFile.stem(files.file())));
      Output.say(
          "To play the final: awale run "
              + ShellWords.quote(files.file().toString())
              + (isUsual ? "" : " --out " + ShellWords.quote(files.results().toString())));
    }
    return backup != null || writesFinal ? ExitStatus.DONE : serve(folder);
  }

  private int serve(Path folder) throws InterruptedException {
    InetSocketAddress socket = ListenAddress.parse(address);
    LeagueConfig config = LeagueFile.read(file);
    try (League league =
            League.open(config, folder, Clock.systemUTC(), Wiring.LEAGUE, Output::say);
        LeagueSite site = LeagueSite.start(league, config, socket, PortOption::warn)) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(league, site), "interruption"));
      return PortOption.serveUntilInterrupted(site.url());
    }
  }

  /** The games end first, so that the signal which ends their engines counts against nobody. */
  private static void stop(League league, LeagueSite site) {
    league.stopWork();
    site.close();
    league.close();
  }
}
