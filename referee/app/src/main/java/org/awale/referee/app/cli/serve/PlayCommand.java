package org.awale.referee.app.cli.serve;

import java.net.InetSocketAddress;
import java.util.concurrent.Callable;
import org.awale.referee.app.cli.engine.AssignmentOptions;
import org.awale.referee.app.cli.engine.SandboxOption;
import org.awale.referee.app.http.Limits;
import org.awale.referee.app.http.ListenAddress;
import org.awale.referee.app.http.WebServer;
import org.awale.referee.app.web.play.Opponent;
import org.awale.referee.app.web.play.PlayRoutes;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.settings.LoneSubmissionSource;
import org.awale.referee.tournament.settings.EngineArgument;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.source.ConnectableSource;
import org.awale.referee.tournament.source.RunResources;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale play}. */
@Command(name = "play", description = "Serves a board on which to play an engine in a browser.")
public final class PlayCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "ENGINE",
      description =
          "A command line, a submission, builtin:NAME, tcp:HOST:PORT or ws://HOST:PORT (default: ${DEFAULT-VALUE}).")
  private String engine = "builtin:awale";

  @Option(
      names = "--rules",
      paramLabel = "RULES",
      description =
          "The rules that the page begins with: awale (default), abapa, awari or codingame, and any house rules, as in abapa,seedsPerPit=6.")
  private String rules = Rules.DEFAULT.toString();

  @Mixin private PortOption port;

  @Mixin private SandboxOption sandbox;

  @Mixin private AssignmentOptions assignment;

  @Override
  public Integer call() throws InterruptedException {
    Rules served = Rules.parse(rules);
    InetSocketAddress address = ListenAddress.parse(port.address);
    Specification given = assignment.settings(null);
    try (RunResources resources = new RunResources(PortOption::warn, given.get(Keys.ENVIRONMENT));
        Watchdog watchdog = Watchdog.start()) {
      ConnectableSource source = EngineArgument.source(engine, given);
      Opponent opponent =
          new Opponent(
              source instanceof LoneSubmissionSource
                  ? new FollowedEngine(
                      () -> EngineArgument.source(engine, given),
                      files -> sandbox.connector(files, resources))
                  : sandbox.connector(source, resources),
              source.protocol(given.get(Keys.PROTOCOL)),
              watchdog,
              PortOption::warn);
      PlayRoutes routes = new PlayRoutes(nameOf(opponent), opponent, served);
      try (WebServer server =
          new WebServer(address, Limits.PLAYER, routes.all(), PortOption::warn)) {
        server.warnIfExposed("make the engine think");
        return PortOption.serveUntilInterrupted(server.url());
      }
    }
  }

  private String nameOf(Opponent opponent) {
    try {
      String name = opponent.start();
      return name.isBlank() ? EngineArgument.name(engine) : name;
    } catch (EngineFailure failure) {
      throw new InputException(
          "cannot play " + Text.quoted(engine) + ". " + Opponent.describe(failure), failure);
    }
  }
}
