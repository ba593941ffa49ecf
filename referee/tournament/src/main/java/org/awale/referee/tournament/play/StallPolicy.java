package org.awale.referee.tournament.play;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.tournament.model.RunFailure;

/** Decides when the referee's own stall voids a game, and when stalls have gone on too long. */
final class StallPolicy {
  private static final Duration SHORTEST = Duration.ofMillis(50);
  private static final Duration LONGEST_UNNOTICED = Duration.ofMillis(200);

  private static final int MOST_REPLAYS = 5;

  private StallPolicy() {}

  /**
   * Half the margin, since an engine may owe some of it already. A very short pause is only the
   * scheduler's.
   */
  static Duration shortestStall(Duration margin) {
    return Collections.max(
        List.of(SHORTEST, Collections.min(List.of(margin.dividedBy(2), LONGEST_UNNOTICED))));
  }

  /**
   * Tells whether a stall may have decided a game: by a forfeit that waiting can cause, or by
   * taking so much from a clock that the game was no fair one.
   *
   * @param outlastedStartup whether the game took long enough for a start-up limit to pass
   * @param silent whether the loser never answered, though its deadline was put off by the stall
   */
  static boolean voids(
      Duration stall,
      Termination termination,
      boolean timed,
      boolean outlastedStartup,
      boolean silent) {
    boolean byWaiting =
        termination == Termination.TIME
            || (termination == Termination.NO_START && outlastedStartup);
    if (stall.compareTo(Watchdog.MOST_FORGIVEN) >= 0) {
      return byWaiting || timed || termination == Termination.CRASH;
    }
    return !stall.isZero() && byWaiting && !silent;
  }

  static void checkReplays(GameKey key, int replays) {
    if (replays > MOST_REPLAYS) {
      throw new RunFailure(
          "the referee itself stalled in "
              + replays
              + " attempts in a row at game "
              + key.id()
              + ", so it cannot time moves fairly. The machine is overloaded, swapping or being paused: free it, or lower the concurrency.");
    }
  }
}
