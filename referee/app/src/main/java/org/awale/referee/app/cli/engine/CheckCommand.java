package org.awale.referee.app.cli.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.awale.referee.app.cli.terminal.ExitStatus;
import org.awale.referee.arbiter.check.CheckTimeouts;
import org.awale.referee.arbiter.check.Checker;
import org.awale.referee.arbiter.check.EngineTreatment;
import org.awale.referee.arbiter.check.Finding;
import org.awale.referee.arbiter.check.Findings;
import org.awale.referee.arbiter.check.PositionTrial;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.RuleSet;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.classroom.settings.ClassLimits;
import org.awale.referee.classroom.settings.LoneSubmissionSource;
import org.awale.referee.tournament.openings.OpeningsFile;
import org.awale.referee.tournament.settings.EngineArgument;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.source.ConnectableSource;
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

  private static final TimeControl ONE_SECOND = new TimeControl.MoveTime(Duration.ofSeconds(1));
  private static final ClassLimits USUAL =
      new ClassLimits(
          Rules.DEFAULT,
          Limits.DEFAULT,
          TournamentConfig.DEFAULT_TIME_CONTROL,
          Timing.DEFAULT,
          Duration.ofSeconds(15));

  @Parameters(
      paramLabel = "ENGINE",
      description =
          "A command line in quotes, builtin:NAME, tcp:HOST:PORT or ws://HOST:PORT. Or a folder, archive, jar or source"
              + " file, which is built and confined as a submission is.")
  private String engine = "";

  @Option(names = "--json", description = "Print the findings as JSON, for an autograder.")
  private boolean json;

  @Option(
      names = "--position",
      paramLabel = "FEN|MOVES",
      description =
          "Only ask for a move in this position, and show the board, the lines and the engine's stderr.")
  private @Nullable String position;

  @Option(
      names = "--grade",
      description = "Play the rungs of --tournament, and print the grade to expect.")
  private boolean grade;

  @Mixin private SandboxOption sandbox;

  @Mixin private AssignmentOptions assignment;

  @Option(
      names = "--tournament",
      paramLabel = "FILE",
      description =
          "Take the rules, the protocol, the harness, the environment, the limits and the clock of a tournament file, and play a game on that clock.")
  private @Nullable Path tournament;

  @Option(
      names = "--rules",
      paramLabel = "RULES",
      description =
          "The rules to test, such as awari or abapa,seedsPerPit=3 (default: the tournament's, or awale; for a bot, codingame).")
  private @Nullable String rules;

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
  public Integer call() throws InterruptedException {
    if (Stream.of(json, grade, position != null).filter(given -> given).count() > 1) {
      throw new InputException("give only one of --json, --grade and --position.");
    }
    if ((startupMs != null && startupMs < 1) || (marginMs != null && marginMs < 0)) {
      throw new InputException("--startup-ms must be above 0, and --margin-ms at least 0.");
    }
    ClassLimits allowed = tournament == null ? USUAL : ClassLimits.read(tournament);
    Duration startup = startupMs == null ? allowed.startup() : Duration.ofMillis(startupMs);
    Duration margin = marginMs == null ? allowed.timing().margin() : Duration.ofMillis(marginMs);
    CheckTimeouts timeouts = CheckTimeouts.of(startup, margin);
    Specification settings = assignment.settings(tournament);
    if (grade) {
      return grade(settings);
    }
    try (RunResources resources =
        new RunResources(CheckCommand::say, settings.get(Keys.ENVIRONMENT))) {
      settings.give(Keys.RULES, "--rules", rules);
      ConnectableSource source = EngineArgument.source(engine, settings);
      Protocol protocol = source.protocol(settings.get(Keys.PROTOCOL));
      Rules usual =
          tournament == null && protocol == Protocol.CODINGAME
              ? RuleSet.CODINGAME.rules()
              : allowed.rules();
      Rules inForce = rules == null ? usual : Keys.rules(settings);
      Game asked = position == null ? null : gameAt(position, inForce);
      Connector connector = sandbox.connector(source, resources, allowed.limits());
      if (!inForce.equals(Rules.DEFAULT)) {
        say("Rules: " + inForce + ".");
      }
      EngineTreatment treatment =
          EngineTreatment.of(
              inForce,
              protocol,
              source instanceof LoneSubmissionSource lone
                  && lone.submission().assignment().harness().isPresent());
      if (asked != null) {
        boolean passed =
            new PositionTrial(connector, timeouts, treatment)
                .run(
                    asked,
                    tournament == null ? ONE_SECOND : allowed.timeControl(),
                    new Timing(margin, allowed.timing().maxMove()),
                    text -> System.out.println(Text.printableLines(text)));
        return passed ? ExitStatus.DONE : ExitStatus.FAILED;
      }
      List<Finding> findings =
          Checker.check(
              connector,
              timeouts,
              treatment,
              tournament == null ? null : allowed.timeControl(),
              allowed.timing().maxMove(),
              this::show);
      System.out.println(
          json ? Findings.json(engine, findings) : "\n" + Findings.verdict(findings));
      return Checker.passed(findings) ? ExitStatus.DONE : ExitStatus.FAILED;
    }
  }

  private int grade(Specification settings) throws InterruptedException {
    if (tournament == null) {
      throw new InputException("--grade needs your class's file, as --tournament FILE.");
    }
    settings.give(Keys.RULES, "--rules", rules);
    settings.give(Keys.MARGIN, "--margin-ms", marginMs);
    settings.give(Keys.STARTUP, "--startup-ms", startupMs);
    settings.set(Keys.SANDBOX, sandbox.mode());
    return new GradeTrial(tournament, settings).run(EngineArgument.source(engine, settings));
  }

  private static Game gameAt(String typed, Rules rules) {
    // A line of the protocol can be pasted as it is.
    String words = typed.replaceFirst("^\\s*position\\b", "");
    Game game;
    try {
      game = OpeningsFile.typed(words, rules).play(rules);
    } catch (InputException e) {
      throw new InputException(
          "--position: " + String.valueOf(e.getMessage()).replaceFirst("^line 1: ", ""), e);
    }
    if (game.isOver()) {
      throw new InputException(
          "the game is over in that position, by " + game.ending().orElseThrow().label() + ".");
    }
    return game;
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
