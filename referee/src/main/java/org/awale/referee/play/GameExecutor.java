package org.awale.referee.play;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.awale.referee.match.Arbiter;
import org.awale.referee.match.Evidence;
import org.awale.referee.match.GameKey;
import org.awale.referee.match.GameRecord;
import org.awale.referee.match.Opening;
import org.awale.referee.match.Seat;
import org.awale.referee.match.TimeControl;
import org.awale.referee.player.GameSetup;
import org.awale.referee.player.Watchdog;
import org.awale.referee.rules.Side;
import org.awale.referee.tournament.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * Plays one scheduled game at a time until it has a result that the referee can stand behind.
 *
 * @param transcripts the folder for whole transcripts, or null for none
 */
record GameExecutor(
    Manifest manifest,
    Arbiter arbiter,
    PlayerPool pool,
    Watchdog watchdog,
    @Nullable Path transcripts,
    Consumer<String> warnings) {
  private static final Duration SIGNAL_SPREAD = Duration.ofMillis(200);

  GameRecord play(GameKey key, int slot) throws InterruptedException {
    PlayerPool.Loan players = pool.borrow(key, slot);
    try {
      boolean timed = players.both().stream().anyMatch(player -> timeControl(player).isTimed());
      for (int replays = 1; ; replays++) {
        Duration stalledBefore = watchdog.stalled();
        long started = System.nanoTime();
        GameRecord game = attempt(key, players);
        Duration stall = watchdog.stalled().minus(stalledBefore);
        // The monotonic clock leaves out a suspension, which the stall holds.
        Duration took = stall.plusNanos(System.nanoTime() - started);
        boolean outlastedStartup =
            took.compareTo(players.south().contender().spec().startup()) >= 0;
        boolean silent = players.both().stream().anyMatch(PooledPlayer::fellSilent);
        if (!StallPolicy.voids(
            stall, game.outcome().termination(), timed, outlastedStartup, silent)) {
          waitIfSignalled(game);
          return game;
        }
        StallPolicy.checkReplays(key, replays);
        warnings.accept(
            String.format(
                Locale.ROOT,
                "the referee stalled for %,d ms during game %s, which is replayed.",
                stall.toMillis(),
                key.id()));
      }
    } finally {
      pool.giveBack(players);
    }
  }

  private GameRecord attempt(GameKey key, PlayerPool.Loan players) {
    try (TranscriptFile transcript = new TranscriptFile(transcripts, key)) {
      Opening opening = manifest.roundOpenings().get(key.round() - 1);
      return arbiter.play(
          key,
          opening,
          seat(key, Side.SOUTH, players.south(), transcript),
          seat(key, Side.NORTH, players.north(), transcript));
    }
  }

  private Seat seat(GameKey key, Side side, PooledPlayer player, TranscriptFile transcript) {
    int seed =
        Objects.hash(
                manifest.conditions().seed(), key.round(), key.south(), key.north(), side.title())
            & Integer.MAX_VALUE;
    return new Seat(
        player,
        timeControl(player),
        new GameSetup(manifest.rules(), side, seed, transcript.on(side)));
  }

  private static TimeControl timeControl(PooledPlayer player) {
    return player.contender().entry().timeControl();
  }

  /**
   * A shutdown signals every process. The referee's own signal must get the chance to void the
   * game.
   */
  private static void waitIfSignalled(GameRecord game) throws InterruptedException {
    for (Evidence evidence : game.evidence()) {
      if (evidence.exitReport().wasToldToStop()) {
        Thread.sleep(SIGNAL_SPREAD.toMillis());
      }
    }
  }
}
