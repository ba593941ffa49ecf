package org.awale.referee.app.cli.engine;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.app.cli.terminal.Flags;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.bridge.Bridge;
import org.awale.referee.arbiter.bridge.Console;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.tcp.Endpoint;
import org.awale.referee.arbiter.tcp.Network;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.model.RunFailure;
import org.awale.referee.tournament.settings.EngineArgument;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.source.CommandSource;
import org.awale.referee.tournament.source.ConnectableSource;
import org.awale.referee.tournament.source.RunResources;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale bridge}. */
@Command(
    name = "bridge",
    description = "Joins stdin and stdout, or a local engine, to a TCP or WebSocket peer.",
    sortOptions = false,
    footer = {
      "",
      "  awale bridge --connect HOST:7070            a GUI uses a remote engine",
      "  awale bridge --listen 7070 ./engine         any engine becomes a server",
      "  awale bridge --websocket 7070 --allow-origin http://localhost:8000 ./engine",
      "                                              that site's pages use any engine",
      "  awale bridge --connect HOST:7071 --token T ./engine",
      "                                              an engine dials in to a referee",
      "  awale bridge --listen 7071                  a GUI uses an engine that dials in"
    })
public final class BridgeCommand implements Callable<Integer> {
  private static final int DIAL_IN_WAIT_SECONDS = 300;
  private static final int LONGEST_WAIT_SECONDS = 86_400;

  @Mixin private LinkOptions link;

  @Mixin private SandboxOption sandbox;

  @Mixin private AssignmentOptions assignment;

  @Option(
      names = "--wait",
      paramLabel = "SECONDS",
      description =
          "With --connect, how long to keep calling a peer that is away (default: 300 with an ENGINE, or else 0).")
  private @Nullable Integer waitSeconds;

  @Option(
      names = "--max-connections",
      paramLabel = "N",
      description = "With an ENGINE to serve, how many run at once (default: 16).")
  private int maxConnections = 16;

  @Parameters(
      paramLabel = "ENGINE",
      description =
          "A command line in quotes, its words after --, a submission, or builtin:NAME. Without it, stdin and stdout are used.")
  private List<String> engine = new ArrayList<>();

  @Override
  @SuppressWarnings("ClosingStandardOutputStreams") // RunResources only prints to it.
  public Integer call() throws InterruptedException {
    Optional<Endpoint> server = link.server();
    try (Network network = new Network();
        RunResources resources =
            new RunResources(Output::say, assignment.settings(null).get(Keys.ENVIRONMENT))) {
      Bridge bridge = new Bridge(network, Output::say);
      if (engine.isEmpty()) {
        joinConsole(bridge, server);
      } else {
        joinEngine(bridge, server, sandbox.connector(source(), resources));
      }
    } catch (EngineFailure failure) {
      String words =
          failure.getMessage() + " " + failure.advice() + "\n" + failure.exitReport().stderr();
      throw new RunFailure(words.strip(), failure);
    }
    return ExitStatus.DONE;
  }

  private void joinConsole(Bridge bridge, Optional<Endpoint> server)
      throws EngineFailure, InterruptedException {
    Console console = new Console(System.in, new FileOutputStream(FileDescriptor.out));
    if (server.isEmpty()) {
      // Here stdout carries the protocol.
      bridge.awaitEngine(link.ports(), console, address -> Output.say("listening on " + address));
    } else {
      bridge.connectToEngine(server.get(), console, patience(0));
    }
    Optional<IOException> lost = console.lostOutput();
    if (lost.isPresent()) {
      throw new RunFailure(
          "cannot write to stdout: " + lost.get().getMessage() + ". The output is incomplete.",
          lost.get());
    }
  }

  private void joinEngine(Bridge bridge, Optional<Endpoint> server, Connector local)
      throws EngineFailure, InterruptedException {
    if (server.isEmpty()) {
      int most =
          Flags.inRange("--max-connections", maxConnections, 1, TournamentConfig.MOST_CONCURRENCY);
      bridge.serve(
          link.ports(), local, most, address -> System.out.println("listening on " + address));
    } else {
      bridge.dialIn(server.get(), local, patience(DIAL_IN_WAIT_SECONDS));
    }
  }

  private ConnectableSource source() {
    Specification settings = assignment.settings(null);
    ConnectableSource source =
        engine.size() == 1
            ? EngineArgument.source(engine.get(0), settings)
            : new CommandSource(engine.get(0), engine, Path.of(""));
    if (source.protocol(settings.get(Keys.PROTOCOL)) != Protocol.UCI) {
      throw new InputException(
          "a bridge passes lines on as they are, so it cannot serve a CodinGame bot. Enter the bot on the referee's machine.");
    }
    return source;
  }

  private Duration patience(int defaultSeconds) {
    return Duration.ofSeconds(
        waitSeconds == null
            ? defaultSeconds
            : Flags.inRange("--wait", waitSeconds, 0, LONGEST_WAIT_SECONDS));
  }
}
