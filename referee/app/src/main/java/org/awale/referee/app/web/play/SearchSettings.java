package org.awale.referee.app.web.play;

import java.time.Duration;
import java.util.List;

/**
 * How the engine is to search one position.
 *
 * @param analyse whether it is to judge the position, rather than play it
 * @param lines how many of the best moves it is to report on
 */
record SearchSettings(int level, Duration moveTime, boolean analyse, int lines) {
  static final int MAX_LEVEL = 10;
  static final int DEFAULT_MOVE_MILLIS = 1_000;
  static final int MAX_MOVE_MILLIS = 10_000;
  static final int DEFAULT_ANALYSIS_MILLIS = 20_000;
  static final int MAX_ANALYSIS_MILLIS = 120_000;
  static final int DEFAULT_LINES = 3;
  static final int MAX_LINES = 6;

  /** The depths that replace the levels below the top, for an engine without a Level option. */
  private static final List<Integer> DEPTHS = List.of(1, 2, 3, 4, 6, 8, 10, 13, 16);

  static SearchSettings move(int level, Duration time) {
    return new SearchSettings(level, time, false, 1);
  }

  static SearchSettings analysis(int lines, Duration time) {
    return new SearchSettings(MAX_LEVEL, time, true, lines);
  }

  String go(boolean engineHasLevels) {
    String depth = engineHasLevels || level == MAX_LEVEL ? "" : " depth " + DEPTHS.get(level - 1);
    return "go" + depth + " movetime " + moveTime.toMillis();
  }
}
