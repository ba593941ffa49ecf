package org.awale.referee.arbiter.game;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** How long, or how far, an engine may think. Its {@code toString} is what {@link #parse} reads. */
public sealed interface TimeControl {
  /**
   * A clock for the whole game.
   *
   * @param periodMoves after how many moves the base is added again, or 0 for never
   */
  record Clocked(Duration base, Duration increment, int periodMoves) implements TimeControl {
    @Override
    public String toString() {
      return (periodMoves > 0 ? periodMoves + "/" : "")
          + seconds(base)
          + (periodMoves > 0 && increment.isZero() ? "" : "+" + seconds(increment));
    }

    private static String seconds(Duration time) {
      return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
    }
  }

  /** A fixed time for each move. */
  record MoveTime(Duration time) implements TimeControl {
    @Override
    public String toString() {
      return "movetime=" + time.toMillis();
    }
  }

  /** A fixed depth for each move. */
  record Depth(int plies) implements TimeControl {
    @Override
    public String toString() {
      return "depth=" + plies;
    }
  }

  /** A fixed number of nodes for each move. */
  record Nodes(long count) implements TimeControl {
    @Override
    public String toString() {
      return "nodes=" + count;
    }
  }

  /** No limit at all: the engine decides how long it thinks. */
  record Unlimited() implements TimeControl {
    @Override
    public String toString() {
      return "inf";
    }
  }

  /**
   * Limits of different kinds, of which the first to be reached counts.
   *
   * @param limits at least two, in the order time, depth, nodes
   */
  record Several(List<TimeControl> limits) implements TimeControl {
    @Override
    public String toString() {
      return limits.stream().map(TimeControl::toString).collect(Collectors.joining(" "));
    }
  }

  static TimeControl parse(String text) {
    return TimeControlParser.parse(text);
  }

  /** Returns its clock or its time for a move, if it has one. */
  default Optional<TimeControl> timeLimit() {
    TimeControl first = this instanceof Several several ? several.limits().get(0) : this;
    return first instanceof Clocked || first instanceof MoveTime
        ? Optional.of(first)
        : Optional.empty();
  }

  /** Returns its limits that are the same for each move. */
  default List<TimeControl> moveLimits() {
    return (this instanceof Several several ? several.limits() : List.of(this))
        .stream()
            .filter(limit -> !(limit instanceof Clocked || limit instanceof Unlimited))
            .toList();
  }

  default boolean isTimed() {
    return timeLimit().isPresent();
  }
}
