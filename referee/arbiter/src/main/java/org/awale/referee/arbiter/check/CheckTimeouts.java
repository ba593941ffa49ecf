package org.awale.referee.arbiter.check;

import java.time.Duration;

/**
 * How long the checks wait.
 *
 * @param startup for {@code uciok} and {@code readyok}
 * @param move for any {@code bestmove}, after which the engine is taken to hang
 * @param margin past a time control, after which a move is late
 */
public record CheckTimeouts(Duration startup, Duration move, Duration margin) {
  private static final Duration LONGEST_MOVE = Duration.ofSeconds(4);

  public static CheckTimeouts of(Duration startup, Duration margin) {
    return new CheckTimeouts(startup, LONGEST_MOVE.plus(margin), margin);
  }
}
