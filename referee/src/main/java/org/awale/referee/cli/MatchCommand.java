package org.awale.referee.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.awale.referee.config.EntryConfig;
import org.awale.referee.config.Field;
import org.awale.referee.config.Isolation;
import org.awale.referee.config.Openings;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.config.file.OpeningsFile;
import org.awale.referee.config.file.SprtSetting;
import org.awale.referee.config.source.EngineArgument;
import org.awale.referee.match.TimeControl;
import org.awale.referee.match.Timing;
import org.awale.referee.rules.RuleSet;
import org.awale.referee.rules.Rules;
import org.awale.referee.text.Hashes;
import org.awale.referee.tournament.Conditions;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.Shard;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code awale match}. */
@Command(
    name = "match",
    description = "Plays two engines against each other, without a tournament file.",
    sortOptions = false)
final class MatchCommand implements Callable<Integer> {
  private static final int DEFAULT_ROUNDS = 10;
  private static final int DAY_MILLIS = 86_400_000;

  @Parameters(
      index = "0",
      paramLabel = "A",
      description =
          "A command line in quotes, builtin:NAME (random, greedy, classic, awale), tcp:HOST:PORT, or a submission's folder, zip, jar or source file.")
  private String first;

  @Parameters(index = "1", paramLabel = "B", description = "Its opponent.")
  private String second;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Pairs of games (default: 10, or at most 20,000 with --sprt).")
  private @Nullable Integer rounds;

  @Option(
      names = "--tc",
      paramLabel = "TC",
      description =
          "SECONDS+INCREMENT, MOVES/SECONDS, movetime=MS, depth=N or nodes=N (default: ${DEFAULT-VALUE}).")
  private String timeControl = TournamentConfig.DEFAULT_TIME_CONTROL.toString();

  @Option(
      names = "--sprt",
      paramLabel = "E0,E1",
      description = "Stop when it is clear whether A gains E0 or E1 normalized Elo over B.")
  private @Nullable String sprt;

  @Option(names = "--rules", paramLabel = "R", description = "awale (default) or abapa.")
  private String rules = RuleSet.AWALE.label();

  @Option(names = "--play-out", description = "Play on past 25 seeds, for the full count.")
  private boolean playOut;

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description = "A file of openings, or none (default: the built-in ones).")
  private @Nullable String openings;

  @Option(names = "--seed", paramLabel = "N", description = "Orders the openings (default: 1).")
  private long seed = 1;

  @Option(
      names = "--margin-ms",
      paramLabel = "MS",
      description = "How late a move may come (default: ${DEFAULT-VALUE}).")
  private int marginMillis = (int) Timing.DEFAULT.margin().toMillis();

  @Mixin private RunOptions options;

  @Override
  public Integer call() throws InterruptedException {
    TournamentConfig tournament = tournament();
    return TerminalRun.call(
        options.request(
            tournament, null, Shard.WHOLE, folderName(tournament.describe(Shard.WHOLE))),
        options);
  }

  private TournamentConfig tournament() {
    Rules inPlay = new Rules(RuleSet.parse(rules), playOut, Rules.DEFAULT_MAX_PLIES);
    Openings list =
        openings == null
            ? OpeningsFile.builtIn()
            : OpeningsFile.named(openings, Path.of(""), inPlay);
    Duration margin =
        Duration.ofMillis(RunOptions.inRange("--margin-ms", marginMillis, 0, DAY_MILLIS));
    Conditions conditions =
        new Conditions(TournamentConfig.DEFAULT_FORMAT, inPlay, margin, list.identity(), seed);
    int usualRounds = sprt == null ? DEFAULT_ROUNDS : TournamentConfig.DEFAULT_SPRT_ROUNDS;
    List<EntryConfig> entries = entries();
    return new TournamentConfig(
        entries.get(0).name() + " vs " + entries.get(1).name(),
        conditions,
        list,
        rounds == null
            ? usualRounds
            : RunOptions.inRange("--rounds", rounds, 1, TournamentConfig.MOST_ROUNDS),
        new Field(entries, null, Isolation.DEFAULT),
        null,
        sprt == null ? null : SprtSetting.parse(sprt),
        /* grading= */ null,
        TournamentConfig.DEFAULT_STARTUP,
        Timing.DEFAULT.maxMove(),
        TournamentConfig.defaultConcurrency());
  }

  private List<EntryConfig> entries() {
    boolean alike = EngineArgument.name(first).equals(EngineArgument.name(second));
    return List.of(entry(first, alike ? "-A" : ""), entry(second, alike ? "-B" : ""));
  }

  private EntryConfig entry(String argument, String suffix) {
    String name = EngineArgument.name(argument) + suffix;
    return new EntryConfig(
        name, EngineArgument.source(name, argument), Map.of(), TimeControl.parse(timeControl));
  }

  /** The same match finds its folder again, and resumes; a rebuilt engine gets a new one. */
  private static String folderName(Manifest manifest) {
    String versions =
        manifest.conditions().byKey()
            + manifest.entries().stream()
                .map(entry -> entry.current().fingerprint())
                .toList()
                .toString();
    return manifest.name().replaceAll("[^A-Za-z0-9_]+", "-")
        + "-"
        + Hashes.ofText(versions).substring(0, 6);
  }
}
