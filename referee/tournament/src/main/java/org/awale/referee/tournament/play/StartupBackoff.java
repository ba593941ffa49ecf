package org.awale.referee.tournament.play;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Transcript;
import org.jspecify.annotations.Nullable;

/**
 * Remembers that an entry hangs at start-up, so that it does not cost a timeout in each of its
 * games. It is tried again after ever more games, or when that costs a tenth of the run's time.
 */
final class StartupBackoff {
  private static final int STRIKES = 2;
  private static final int REST_FACTOR = 10;
  private static final int FIRST_REST_GAMES = 4;
  private static final Duration SHORTEST_REST = Duration.ofSeconds(30);

  private final Duration startup;
  private int strikes;
  private long restUntil;
  private long restGames = FIRST_REST_GAMES;
  private long spared;
  private @Nullable EngineFailure failure;
  private List<Transcript.Line> lines = List.of();

  StartupBackoff(Duration startup) {
    this.startup = startup;
  }

  synchronized void started() {
    strikes = 0;
    spared = 0;
    restGames = FIRST_REST_GAMES;
  }

  /** A failure that comes quickly costs nothing, and is tried again in the next game. */
  synchronized void failed(EngineFailure cause, List<Transcript.Line> lastLines, Duration took) {
    if (took.compareTo(startup.dividedBy(2)) >= 0) {
      strikes++;
      failure = cause.with(Argument.EARLIER_GAME, true);
      lines = lastLines;
      rest();
    }
  }

  /** Returns the failure that stands for this game's, or nothing if the entry is to be tried. */
  synchronized Optional<EngineFailure> standingFailure() {
    if (strikes < STRIKES) {
      return Optional.empty();
    }
    // A spared game takes no time, so by the clock alone a whole match could go by.
    if (++spared > restGames || System.nanoTime() - restUntil >= 0) {
      restGames = Math.max(restGames, FIRST_REST_GAMES * (spared - 1));
      spared = 0;
      rest();
      return Optional.empty();
    }
    return Optional.ofNullable(failure);
  }

  synchronized List<Transcript.Line> lines() {
    return lines;
  }

  private void rest() {
    restUntil =
        System.nanoTime() + Math.max(SHORTEST_REST.toNanos(), startup.toNanos() * REST_FACTOR);
  }
}
