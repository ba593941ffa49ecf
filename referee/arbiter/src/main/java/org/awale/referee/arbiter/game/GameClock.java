package org.awale.referee.arbiter.game;

import java.time.Duration;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * One side's time in one game. It counts in nanoseconds. An overrun is a debt that comes off the
 * next moves, so the margin is granted once for the whole game.
 */
public final class GameClock {
  private static final long NANOS_PER_MILLI = 1_000_000;

  private final TimeControl.@Nullable Clocked clocked;
  private final long margin;
  private final long increment;
  private final boolean hasMoveTime;

  /** What each move may take under a control that has no clock. */
  private final long perMove;

  private final String searchLimits;
  private final StringBuilder go = new StringBuilder();

  /** The part of the {@code go} line that is the same for the whole game. */
  private String increments = "";

  /** The time for the next move, which a debt can take below 0. */
  private long left;

  private int movesMade;

  public GameClock(TimeControl control, Timing timing) {
    margin = timing.margin().toNanos();
    searchLimits =
        control.moveLimits().stream()
            .filter(limit -> !(limit instanceof TimeControl.MoveTime))
            .map(limit -> " " + limit.toString().replace('=', ' '))
            .collect(Collectors.joining());
    TimeControl time = control.timeLimit().orElse(control);
    hasMoveTime = time instanceof TimeControl.MoveTime;
    perMove =
        (time instanceof TimeControl.MoveTime fixed ? fixed.time() : timing.maxMove()).toNanos();
    if (time instanceof TimeControl.Clocked gameClock) {
      clocked = gameClock;
      increment = gameClock.increment().toNanos();
      left = gameClock.base().toNanos();
    } else {
      clocked = null;
      increment = 0;
      left = perMove;
    }
  }

  /** Returns the longest that the next move may take. */
  public Duration allowance() {
    return Duration.ofNanos(left + margin);
  }

  /** Returns the time on the clock, or null under a control that has no clock. */
  @Nullable Duration reading() {
    return clocked == null ? null : Duration.ofNanos(Math.max(0, left));
  }

  /** Charges a move, and tells whether it was in time. The flag is checked before time is added. */
  public boolean charge(long elapsedNanos) {
    if (elapsedNanos > left + margin) {
      return false;
    }
    movesMade++;
    left -= elapsedNanos;
    if (clocked == null) {
      left = Math.min(0, left) + perMove;
    } else {
      left += increment;
      if (clocked.periodMoves() > 0 && movesMade % clocked.periodMoves() == 0) {
        left += clocked.base().toNanos();
      }
    }
    return true;
  }

  /** Returns the {@code go} line. An opponent without a clock is shown with the mover's own. */
  public String go(Side side, GameClock opponent) {
    if (clocked == null) {
      return (hasMoveTime ? "go movetime " + millis() : "go") + searchLimits;
    }
    GameClock other = opponent.clocked == null ? this : opponent;
    GameClock south = side == Side.SOUTH ? this : other;
    GameClock north = side == Side.SOUTH ? other : this;
    if (increments.isEmpty()) {
      increments =
          " winc "
              + south.increment / NANOS_PER_MILLI
              + " binc "
              + north.increment / NANOS_PER_MILLI;
    }
    go.setLength(0);
    go.append("go wtime ").append(south.millis()).append(" btime ").append(north.millis());
    go.append(increments);
    int period = clocked.periodMoves();
    if (period > 0) {
      go.append(" movestogo ").append(period - movesMade % period);
    }
    return go.append(searchLimits).toString();
  }

  /** Never 0, which many engines take for "no limit". */
  private long millis() {
    return Math.max(1, left / NANOS_PER_MILLI);
  }
}
