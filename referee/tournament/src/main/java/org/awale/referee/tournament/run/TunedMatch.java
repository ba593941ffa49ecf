package org.awale.referee.tournament.run;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.process.ShellWords;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.tournament.model.Conditions;
import org.awale.referee.tournament.play.Handling;
import org.awale.referee.tournament.schedule.SpsaScheduler;
import org.awale.referee.tournament.settings.EntryConfig;
import org.awale.referee.tournament.settings.TournamentConfig;
import org.awale.referee.tournament.source.BuiltinSource;
import org.awale.referee.tournament.source.CommandSource;
import org.awale.referee.tournament.source.EngineSource;
import org.awale.referee.tournament.source.TcpSource;
import org.awale.referee.tournament.standings.Standings;

/** The command that tests a tuning's result. */
public final class TunedMatch {
  private TunedMatch() {}

  /**
   * Returns a match of the tuned values against those at the start, from other openings than the
   * tuning's.
   */
  public static String command(TournamentConfig tuning, Standings standings) {
    SpsaScheduler.State state = Objects.requireNonNull(standings.tuning());
    EntryConfig engine = tuning.entries().get(0);
    Conditions conditions = tuning.conditions();
    String argument = argument(engine.source());
    List<String> words =
        new ArrayList<>(
            List.of(
                "awale", "match", argument, argument, "--name-a", "tuned", "--name-b", "start"));
    dir(engine)
        .map(Path.of("").toAbsolutePath()::relativize)
        .map(Path::toString)
        .filter(dir -> !dir.isEmpty())
        .ifPresent(dir -> words.addAll(List.of("--dir", dir)));
    engine
        .options()
        .forEach((name, value) -> words.addAll(List.of("--option", name + "=" + value)));
    state
        .options()
        .forEach((name, value) -> words.addAll(List.of("--option-a", name + "=" + value)));
    state
        .spsa()
        .parameters()
        .forEach(
            parameter ->
                words.addAll(
                    List.of(
                        "--option-b",
                        parameter.name() + "=" + parameter.format(parameter.start()))));
    words.addAll(List.of("--tc", engine.timeControl().toString()));
    if (!conditions.rules().equals(Rules.DEFAULT)) {
      words.addAll(List.of("--rules", conditions.rules().toString()));
    }
    words.addAll(handling(tuning, engine.handling()));
    words.addAll(List.of("--seed", String.valueOf(conditions.seed() + 1), "--sprt", "0,5"));
    return words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
  }

  /** An engine that needed these in the tuning would forfeit its test without them. */
  private static List<String> handling(TournamentConfig tuning, Handling own) {
    List<String> words = new ArrayList<>();
    Duration margin = Objects.requireNonNullElse(own.margin(), tuning.conditions().margin());
    addIfUnusual(words, "--margin-ms", margin, Timing.DEFAULT.margin());
    addIfUnusual(words, "--max-move-ms", tuning.maxMove(), Timing.DEFAULT.maxMove());
    addIfUnusual(words, "-startup-ms", tuning.startup(), TournamentConfig.DEFAULT_STARTUP);
    if (own.restart()) {
      words.add("--restart");
    }
    return words;
  }

  private static void addIfUnusual(List<String> words, String flag, Duration time, Duration usual) {
    if (!time.equals(usual)) {
      words.addAll(List.of(flag, String.valueOf(time.toMillis())));
    }
  }

  private static String argument(EngineSource source) {
    if (source instanceof CommandSource command) {
      return command.command().stream().map(ShellWords::quote).collect(Collectors.joining(" "));
    }
    return source instanceof TcpSource tcp
        ? tcp.server().argument()
        : BuiltinSource.PREFIX + ((BuiltinSource) source).label();
  }

  /** A built-in engine's folder matters only to the paths in its options. */
  private static Optional<Path> dir(EntryConfig engine) {
    if (engine.source() instanceof BuiltinSource builtin
        && !builtin.fingerprintOfFiles(engine.options().values()).isEmpty()) {
      return Optional.of(builtin.dir());
    }
    return engine.source() instanceof CommandSource command
        ? Optional.of(command.dir())
        : Optional.empty();
  }
}
