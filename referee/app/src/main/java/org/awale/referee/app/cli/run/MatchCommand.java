package org.awale.referee.app.cli.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Stack;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.awale.referee.app.Wiring;
import org.awale.referee.app.cli.engine.AssignmentOptions;
import org.awale.referee.app.cli.terminal.Output;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.classroom.settings.ClassLimits;
import org.awale.referee.tournament.plan.MatchFolder;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.Specification;
import org.awale.referee.tournament.settings.fastchess.FastchessFlags;
import org.awale.referee.tournament.settings.file.SprtSetting;
import org.awale.referee.tournament.settings.match.MatchSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale match}. */
@Command(
    name = "match",
    description = "Plays two engines against each other, without a tournament file.",
    footer =
        "%nIt also takes the flags of fastchess and cutechess, as in:%n  -engine cmd=./new -engine cmd=./old -each tc=8+0.08 -rounds 500",
    preprocessor = MatchCommand.TakeFastchessFlags.class,
    sortOptions = false)
public final class MatchCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "A",
      description =
          "A command line in quotes, builtin:NAME (random, greedy, classic, awale, or a rung such as classic-3), tcp:HOST:PORT, ws://HOST:PORT, or a submission's folder, zip, jar or source file.")
  private @Nullable String first;

  @Parameters(index = "1", arity = "0..1", paramLabel = "B", description = "Its opponent.")
  private @Nullable String second;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Pairs of games (default: 10, or at most 20,000 with --sprt).")
  private @Nullable Integer rounds;

  @Option(
      names = "--sprt",
      paramLabel = "E0,E1",
      description = "Stop when it is clear whether A gains E0 or E1 Elo over B.")
  private @Nullable String sprt;

  @Option(
      names = "--sprt-model",
      paramLabel = "MODEL",
      description = "The Elo of those bounds: normalized (default) or logistic.")
  private @Nullable String sprtModel;

  @Option(
      names = "--tournament",
      paramLabel = "FILE",
      description = "Take the rules, the clock, the limits and the harness of a tournament file.")
  private @Nullable Path tournament;

  @Mixin private AssignmentOptions assignment;

  @Mixin private MatchEngineOptions engines;
  @Mixin private MatchGameOptions games;

  @Option(
      names = "--max-move-ms",
      paramLabel = "MS",
      description = "How long a move may take where no time is set (default: ${DEFAULT-VALUE}).")
  private int maxMoveMillis = (int) Timing.DEFAULT.maxMove().toMillis();

  @Mixin private RunOptions options;
  @Mixin private ShardOptions shard;

  private FastchessFlags fastchessFlags = new FastchessFlags(List.of());

  /** Takes the flags with one dash off the command line, before picocli reads it. */
  static final class TakeFastchessFlags implements CommandLine.IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete") // The stack is picocli's.
    public boolean preprocess(
        Stack<String> rest,
        CommandLine.Model.CommandSpec command,
        CommandLine.Model.ArgSpec unused,
        Map<String, Object> info) {
      List<String> line = new ArrayList<>(rest);
      Collections.reverse(line);
      FastchessFlags flags = new FastchessFlags(line);
      ((MatchCommand) command.userObject()).fastchessFlags = flags;
      rest.clear();
      rest.addAll(flags.others());
      Collections.reverse(rest);
      return false;
    }
  }

  @Override
  public Integer call() throws InterruptedException {
    MatchSettings match = settings(warning -> Output.say("Warning: " + warning));
    Output.reserveStdoutFor(match.logs.stream().map(log -> log.file()).toArray(Path[]::new));
    MatchFolder folder = MatchFolder.of(match, shard.part(), options.out);
    return TerminalRun.call(
        options.request(folder.tournament(), shard, folder.path(), match), options);
  }

  MatchSettings settings(Consumer<String> warnings) {
    MatchSettings match = new MatchSettings(Wiring.SETTINGS);
    Specification settings = match.settings;
    match.assign(assignment.values(tournament));
    if (tournament != null) {
      ClassLimits allowed = ClassLimits.read(tournament);
      settings.give(Keys.RULES, "--tournament", allowed.rules().toString());
      settings.set(Keys.LIMITS, allowed.limits());
      settings.set(Keys.STARTUP, allowed.startup());
      engines.defaultTo(allowed.timeControl());
    }
    settings.give(Keys.ROUNDS, "--rounds", rounds);
    settings.give(Keys.SPRT, "--sprt", sprt);
    settings.give(Keys.MAX_MOVE, "--max-move-ms", maxMoveMillis);
    engines.applyTo(match, Stream.of(first, second).filter(Objects::nonNull).toList());
    games.applyTo(match);
    fastchessFlags.applyTo(match, engines.usual(), warnings);
    options.applyTo(settings);
    if (match.engines.size() < 2) {
      throw new InputException(
          "a match needs two engines, as in `awale match ./new ./old`. See `awale match --help`.");
    }
    if (sprtModel != null) {
      settings.set(
          Keys.SPRT,
          settings
              .find(Keys.SPRT)
              .orElseThrow(() -> new InputException("--sprt-model needs --sprt."))
              .in(SprtSetting.model(sprtModel)));
    }
    return match;
  }
}
