package org.awale.referee.config;

import java.time.Duration;
import java.util.List;
import org.awale.referee.match.TimeControl;
import org.awale.referee.stats.Sprt;
import org.awale.referee.text.InputException;
import org.awale.referee.tournament.Conditions;
import org.awale.referee.tournament.Manifest;
import org.awale.referee.tournament.Shard;
import org.awale.referee.tournament.StoredEntry;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as its file, or a command line, asks for it.
 *
 * @param startup how long {@code uciok} and {@code readyok} may take
 * @param maxMove how long a move may take under a depth or node limit
 * @param concurrency how many games are played at once
 */
public record TournamentConfig(
    String name,
    Conditions conditions,
    Openings openings,
    int rounds,
    List<EntryConfig> entries,
    @Nullable Sprt sprt,
    Duration startup,
    Duration maxMove,
    int concurrency,
    Isolation isolation) {
  public static final int MOST_ENTRIES = 1_000;
  public static final int MOST_ROUNDS = 1_000_000;
  public static final int MOST_CONCURRENCY = 1_024;
  public static final int DEFAULT_SPRT_ROUNDS = 20_000;
  public static final TimeControl DEFAULT_TIME_CONTROL = TimeControl.parse("10+0.1");
  public static final Duration DEFAULT_STARTUP = Duration.ofSeconds(15);

  public TournamentConfig withConcurrency(int games) {
    return new TournamentConfig(
        name, conditions, openings, rounds, entries, sprt, startup, maxMove, games, isolation);
  }

  /** One core is left to the referee and the rest of the machine. */
  public static int defaultConcurrency() {
    return Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
  }

  /** Returns what is stored of the tournament, or refuses a field that cannot be played. */
  public Manifest describe(Shard shard) {
    if (entries.size() < 2 || entries.size() > MOST_ENTRIES) {
      throw new InputException(
          "a tournament takes from 2 to 1,000 entries, and this one has " + entries.size() + ".");
    }
    if (sprt != null && entries.size() != 2) {
      throw new InputException(
          "\"sprt\" compares exactly 2 entries, and this tournament has " + entries.size() + ".");
    }
    if (sprt != null && !shard.isWhole()) {
      throw new InputException(
          "an SPRT cannot be split into shards: after each pair it decides, from all pairs so far, whether to stop. Run it on one machine, or remove \"sprt\" and play a fixed number of rounds.");
    }
    List<StoredEntry> entrants = entries.stream().map(EntryConfig::describe).toList();
    return new Manifest(
        name, conditions, entrants, openings.draw(rounds, conditions.seed()), sprt, shard);
  }
}
