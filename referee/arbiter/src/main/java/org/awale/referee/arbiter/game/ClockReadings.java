package org.awale.referee.arbiter.game;

import java.time.Duration;
import java.util.List;
import java.util.Objects;

/**
 * What one side's clock showed in a stored game.
 *
 * @param lowest the least time that was left at the end of a move, before its increment
 * @param last the time that was left when the game ended
 */
public record ClockReadings(Duration lowest, Duration last) {
  /** Every stored move was in time, whatever the margin was. */
  private static final Timing LENIENT = new Timing(Duration.ofDays(1), Duration.ofDays(1));

  /** Runs the clock again, over the times that one side's moves took. */
  public static ClockReadings of(TimeControl.Clocked control, List<MoveNote> moves) {
    GameClock clock = new GameClock(control, LENIENT);
    long lowest = control.base().toNanos();
    for (MoveNote move : moves) {
      long nanos = move.micros() * 1_000;
      lowest = Math.min(lowest, Objects.requireNonNull(clock.reading()).toNanos() - nanos);
      var unused = clock.charge(nanos);
    }
    return new ClockReadings(
        Duration.ofNanos(Math.max(0, lowest)), Objects.requireNonNull(clock.reading()));
  }
}
