package org.awale.referee.app.web.play;

import java.time.Duration;
import java.util.List;

/** The level and the time for the engine's search of one position. */
record SearchSettings(int level, Duration moveTime) {
  static final int MAX_LEVEL = 10;
  static final int DEFAULT_MOVE_MILLIS = 1_000;
  static final int MAX_MOVE_MILLIS = 10_000;

  /** The depths that replace the levels below the top, for an engine without a Level option. */
  private static final List<Integer> DEPTHS = List.of(1, 2, 3, 4, 6, 8, 10, 13, 16);

  String go(boolean engineHasLevels) {
    String depth = engineHasLevels || level == MAX_LEVEL ? "" : " depth " + DEPTHS.get(level - 1);
    return "go" + depth + " movetime " + moveTime.toMillis();
  }
}
