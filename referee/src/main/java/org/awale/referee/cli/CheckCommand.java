package org.awale.referee.cli;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.awale.referee.check.CheckTimeouts;
import org.awale.referee.check.Checker;
import org.awale.referee.check.Finding;
import org.awale.referee.check.Findings;
import org.awale.referee.config.ConnectableSource;
import org.awale.referee.config.RunResources;
import org.awale.referee.config.source.EngineArgument;
import org.awale.referee.config.source.LoneSubmissionSource;
import org.awale.referee.match.Timing;
import org.awale.referee.player.Connector;
import org.awale.referee.player.sandbox.Confinement;
import org.awale.referee.player.sandbox.Limits;
import org.awale.referee.player.sandbox.SandboxMode;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Tests an engine against the specification. */
@Command(
    name = "check",
    description = "Tests an engine against protocol-spec.md. Exits with 0 if it passes, else 1.")
final class CheckCommand implements Callable<Integer> {
  private static final Duration LONGEST_MOVE = Duration.ofSeconds(4);

  @Parameters(
      paramLabel = "ENGINE",
      description =
          "A command line in quotes, builtin:NAME or tcp:HOST:PORT. Or a folder, zip, jar or source"
              + " file, which is built and confined as a submission is.")
  private String engine = "";

  @Option(names = "--json", description = "Print the findings as JSON, for an autograder.")
  private boolean json;

  @Option(
      names = "--sandbox",
      paramLabel = "MODE",
      description = "For a submission: auto (the default), required or off.")
  private String sandbox = "auto";

  @Option(
      names = "--startup-ms",
      paramLabel = "MS",
      description = "How long uciok and readyok may take (default: 15000).")
  private int startupMs = 15_000;

  @Option(
      names = "--margin-ms",
      paramLabel = "MS",
      description = "How late a move may come (default: 100).")
  private int marginMs = (int) Timing.DEFAULT.margin().toMillis();

  @Override
  public Integer call() {
    if (startupMs < 1 || marginMs < 0) {
      throw new InputException("--startup-ms must be above 0, and --margin-ms at least 0.");
    }
    try (RunResources resources = new RunResources(CheckCommand::say)) {
      Duration margin = Duration.ofMillis(marginMs);
      CheckTimeouts patience =
          new CheckTimeouts(Duration.ofMillis(startupMs), LONGEST_MOVE.plus(margin), margin);
      List<Finding> findings = Checker.check(connector(resources), patience, this::show);
      System.out.println(
          json ? Findings.json(engine, findings) : "\n" + Findings.verdict(findings));
      return Checker.passed(findings) ? Main.DONE : Main.FAILED;
    }
  }

  private Connector connector(RunResources resources) {
    SandboxMode mode = SandboxMode.parse(sandbox);
    ConnectableSource source = EngineArgument.source(engine);
    if (!(source instanceof LoneSubmissionSource lone)) {
      if (mode == SandboxMode.REQUIRED) {
        throw new InputException(
            "--sandbox required needs a folder, zip, jar or source file, not a command.");
      }
      return source.connector(resources);
    }
    Confinement confinement = Confinement.open(mode, Limits.DEFAULT, List.of(), resources.reaper());
    say(confinement.describe(true));
    if (!lone.submission().main().isEmpty()) {
      say("Main file: " + lone.submission().choice());
    }
    if (lone.submission().untouched()) {
      say("This is still the untouched starter.");
    }
    return lone.connector(resources, confinement);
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
