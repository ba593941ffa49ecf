package org.awale.referee.app.cli.run;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.awale.referee.app.cli.terminal.Flags;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.Keys;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.settings.match.EngineSettings;
import org.awale.referee.tournament.settings.match.MatchSettings;
import org.awale.referee.tournament.source.BuiltinSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code match} that set up its engines: both, or with -a and -b one of them. */
final class MatchEngineOptions {
  private static final String FOR_A = "The same for A alone.";
  private static final String FOR_B = "The same for B alone.";

  @Option(
      names = "--tc",
      paramLabel = "TC",
      description =
          "10+0.1 (the default), 1:00+1, 40/60, movetime=MS, st=SECONDS, depth=N, nodes=N or inf; or several, as in 1+0.01,depth=8.")
  private @Nullable String timeControl;

  private TimeControl usualTime = TournamentConfig.DEFAULT_TIME_CONTROL;

  @Option(names = "--tc-a", paramLabel = "TC", description = FOR_A)
  private @Nullable String timeControlA;

  @Option(names = "--tc-b", paramLabel = "TC", description = FOR_B)
  private @Nullable String timeControlB;

  @Option(
      names = "--option",
      paramLabel = "NAME=VALUE",
      description = "Set an option of both engines. May be repeated.")
  private Map<String, String> options = new LinkedHashMap<>();

  @Option(names = "--option-a", paramLabel = "NAME=VALUE", description = FOR_A)
  private Map<String, String> optionsA = new LinkedHashMap<>();

  @Option(names = "--option-b", paramLabel = "NAME=VALUE", description = FOR_B)
  private Map<String, String> optionsB = new LinkedHashMap<>();

  @Option(
      names = "--dir",
      paramLabel = "DIR",
      description = "The folder in which both engines run, and their paths start.")
  private Path dir = Path.of("");

  @Option(names = "--dir-a", paramLabel = "DIR", description = FOR_A)
  private @Nullable Path dirA;

  @Option(names = "--dir-b", paramLabel = "DIR", description = FOR_B)
  private @Nullable Path dirB;

  @Option(
      names = "--margin-ms",
      paramLabel = "MS",
      description =
          "How far an engine may fall behind its time in a game (default: ${DEFAULT-VALUE}).")
  private int margin = (int) Timing.DEFAULT.margin().toMillis();

  @Option(names = "--margin-ms-a", paramLabel = "MS", description = FOR_A)
  private @Nullable Integer marginA;

  @Option(names = "--margin-ms-b", paramLabel = "MS", description = FOR_B)
  private @Nullable Integer marginB;

  @Option(
      names = "--name-a",
      paramLabel = "NAME",
      description = "A's name (default: from its command).")
  private String nameA = "";

  @Option(names = "--name-b", paramLabel = "NAME", description = "B's name.")
  private String nameB = "";

  @Option(names = "--restart", description = "Start a fresh process of each engine for each game.")
  private boolean restart;

  @Option(names = "--protocol-a", paramLabel = "NAME", description = "As --protocol, for A alone.")
  private @Nullable String protocolA;

  @Option(names = "--protocol-b", paramLabel = "NAME", description = "As --protocol, for B alone.")
  private @Nullable String protocolB;

  /** Takes the clock for the engines that no flag gives one. */
  void defaultTo(TimeControl control) {
    usualTime = control;
  }

  /** Adds the engines that the command line names by their place to a match. */
  void applyTo(MatchSettings match, List<String> engines) {
    match.settings.give(Keys.MARGIN, "--margin-ms", margin);
    List<Function<String, EngineSettings>> places =
        List.of(
            engine -> settings(nameA, engine, optionsA, dirA, timeControlA, marginA, protocolA),
            engine -> settings(nameB, engine, optionsB, dirB, timeControlB, marginB, protocolB));
    for (int i = 0; i < places.size(); i++) {
      if (i < engines.size()) {
        match.engines.add(places.get(i).apply(engines.get(i)));
      } else if (!places.get(i).apply("").equals(usual())) {
        throw new InputException(
            "flags that end in -a and -b are for the engines A and B. After -engine, write name=, tc= or option.NAME=.");
      }
    }
  }

  /** Returns what an engine has that no flag singles out. */
  EngineSettings usual() {
    return settings("", "", Map.of(), null, null, null, null);
  }

  private EngineSettings settings(
      String name,
      String engine,
      Map<String, String> own,
      @Nullable Path ownDir,
      @Nullable String ownTime,
      @Nullable Integer ownMargin,
      @Nullable String ownProtocol) {
    if (ownTime != null && engine.startsWith(BuiltinSource.PREFIX)) {
      EntryConfig.checkedOwnTime(BuiltinSource.named(engine, dir), TimeControl.parse(ownTime));
    }
    Map<String, String> all = new LinkedHashMap<>();
    EntryConfig.overlaid(options, own)
        .forEach((option, value) -> all.put(EntryConfig.checkedOption(option, value), value));
    return new EngineSettings(
        name,
        engine,
        List.of(),
        Objects.requireNonNullElse(ownDir, dir).toAbsolutePath().toString(),
        all,
        Objects.requireNonNullElse(ownTime, Objects.toString(timeControl, usualTime.toString())),
        ownMargin == null
            ? null
            : (Integer) Flags.inRange("--margin-ms", ownMargin, 0, Timing.LONGEST_MILLIS),
        restart,
        ownProtocol == null ? null : Protocol.parse(ownProtocol).label());
  }
}
