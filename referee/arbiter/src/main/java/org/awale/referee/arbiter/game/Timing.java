package org.awale.referee.arbiter.game;

import java.time.Duration;

/**
 * The limits that hold for both sides, whatever their time controls.
 *
 * @param margin how far an engine may fall behind its time in one game
 * @param maxMove how long a move may take under a depth or node limit
 */
public record Timing(Duration margin, Duration maxMove) {
  /** The most that a user may set for a margin or a limit: a day. */
  public static final int LONGEST_MILLIS = 86_400_000;

  public static final Timing DEFAULT = new Timing(Duration.ofMillis(100), Duration.ofSeconds(60));
}
