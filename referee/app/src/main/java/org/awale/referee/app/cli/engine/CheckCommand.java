package org.awale.referee.app.cli.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.arbiter.check.CheckTimeouts;
import org.awale.referee.arbiter.check.Checker;
import org.awale.referee.arbiter.check.Finding;
import org.awale.referee.arbiter.check.Findings;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.settings.ClassLimits;
import org.awale.referee.tournament.settings.EngineArgument;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.source.RunResources;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tests an engine against the specification. */
@Command(
    name = "check",
    description = "Tests an engine against protocol-spec.md. Exits with 0 if it passes, else 1.")
public final class CheckCommand implements Callable<Integer> {

  private static final ClassLimits USUAL =
      new ClassLimits(
          Limits.DEFAULT,
          TournamentConfig.DEFAULT_TIME_CONTROL,
          Timing.DEFAULT,
          Duration.ofSeconds(15));

  @Parameters(
      paramLabel = "ENGINE",
      description =
          "A command line in quotes, builtin:NAME or tcp:HOST:PORT. Or a folder, archive, jar or source"
              + " file, which is built and confined as a submission is.")
  private String engine = "";

  @Option(names = "--json", description = "Print the findings as JSON, for an autograder.")
  private boolean json;

  @Mixin private SandboxOption sandbox;

  @Mixin private AssignmentOptions assignment;

  @Option(
      names = "--tournament",
      paramLabel = "FILE",
      description =
          "Take the harness, the environment, the limits and the clock of a tournament file, and play a game on that clock.")
  private @Nullable Path tournament;

  @Option(
      names = "--startup-ms",
      paramLabel = "MS",
      description = "How long uciok and readyok may take (default: the tournament's, or 15000).")
  private @Nullable Integer startupMs;

  @Option(
      names = "--margin-ms",
      paramLabel = "MS",
      description =
          "How far an engine may fall behind its time in a game (default: the tournament's, or 100).")
  private @Nullable Integer marginMs;

  @Override
  public Integer call() {
    if ((startupMs != null && startupMs < 1) || (marginMs != null && marginMs < 0)) {
      throw new InputException("--startup-ms must be above 0, and --margin-ms at least 0.");
    }
    ClassLimits allowed = tournament == null ? USUAL : ClassLimits.read(tournament);
    Duration startup = startupMs == null ? allowed.startup() : Duration.ofMillis(startupMs);
    Duration margin = marginMs == null ? allowed.timing().margin() : Duration.ofMillis(marginMs);
    CheckTimeouts timeouts = CheckTimeouts.of(startup, margin);
    Specification given = assignment.settings(tournament);
    try (RunResources resources =
        new RunResources(CheckCommand::say, given.get(Keys.ENVIRONMENT))) {
      Connector connector =
          sandbox.connector(EngineArgument.source(engine, given), resources, allowed.limits());
      List<Finding> findings =
          tournament == null
              ? Checker.check(connector, timeouts, this::show)
              : Checker.check(
                  connector,
                  timeouts,
                  allowed.timeControl(),
                  allowed.timing().maxMove(),
                  this::show);
      System.out.println(
          json ? Findings.json(engine, findings) : "\n" + Findings.verdict(findings));
      return Checker.passed(findings) ? ExitStatus.DONE : ExitStatus.FAILED;
    }
  }

  private void show(Finding finding) {
    if (!json) {
      Findings.text(finding).forEach(System.out::println);
    }
  }

  private static void say(String line) {
    System.err.println(Text.printable(line));
  }
}
