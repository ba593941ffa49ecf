package org.awale.referee.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.awale.referee.config.TournamentConfig;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Spelling;
import org.awale.referee.text.Text;
import org.awale.referee.tournament.Manifest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that {@code run} and {@code match} share. */
final class RunOptions {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the results (default: one in results/).")
  @Nullable Path out;

  @Option(
      names = "--concurrency",
      paramLabel = "N",
      description = "How many games to play at once (default: the cores less one).")
  @Nullable Integer concurrency;

  @Option(
      names = "--replace",
      paramLabel = "NAME",
      description = "Set aside this entry's stored games, and play them again. May be repeated.")
  List<String> replace = new ArrayList<>();

  @Option(
      names = "--retry-no-starts",
      description = "Set aside the stored games that were lost by no-start, and play them again.")
  boolean retryNoStarts;

  @Option(
      names = "--web",
      paramLabel = "[HOST:]PORT",
      description = "Serve live pages while the games are played. Port 0 picks a free one.")
  @Nullable String web;

  @Option(names = "--debug", description = "Keep each game's whole transcript in logs/.")
  boolean debug;

  TournamentConfig applyTo(TournamentConfig tournament) {
    return concurrency == null
        ? tournament
        : tournament.withConcurrency(
            inRange("--concurrency", concurrency, 1, TournamentConfig.MOST_CONCURRENCY));
  }

  Path folder(String defaultName) {
    return out != null ? out : Path.of("results", defaultName);
  }

  static void requireEntered(List<String> replaced, Manifest manifest) {
    for (String name : replaced) {
      if (manifest.entrant(name).isEmpty()) {
        throw new InputException(
            "--replace names no entry: "
                + Text.quoted(name)
                + ". "
                + Spelling.suggestion(name, manifest.names()));
      }
    }
  }

  static int inRange(String flag, int value, int lowest, int highest) {
    if (value < lowest || value > highest) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "%s takes a number from %,d to %,d, not %d.",
              flag,
              lowest,
              highest,
              value));
    }
    return value;
  }
}
