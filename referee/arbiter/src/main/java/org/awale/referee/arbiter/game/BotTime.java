package org.awale.referee.arbiter.game;

import java.time.Duration;
import java.util.stream.IntStream;

/** The time of a CodinGame bot, which is told none, and thinks as long as that site allows. */
public final class BotTime {
  /** What the site allows for each move but the first. */
  public static final Duration ON_THE_SITE = Duration.ofMillis(50);

  /** Leaves a bot that uses all of that some room on a slower or a busier machine. */
  public static final TimeControl USUAL = new TimeControl.MoveTime(ON_THE_SITE.multipliedBy(2));

  /** Each side's moves in the site's longest game. */
  private static final int MOVES = 100;

  private BotTime() {}

  /** Tells whether a bot that takes the site's time for each move loses on time. */
  public static boolean isTooShort(TimeControl control) {
    GameClock clock = new GameClock(control, new Timing(Duration.ZERO, Timing.DEFAULT.maxMove()));
    return !IntStream.range(0, MOVES).allMatch(move -> clock.charge(ON_THE_SITE.toNanos()));
  }

  /**
   * Returns a bot's control where the one for all is meant for engines that can read their clock. A
   * fixed time for each move is one that a bot can be written for, and stays.
   */
  public static TimeControl inPlaceOf(TimeControl forAll) {
    return forAll.timeLimit().orElse(forAll) instanceof TimeControl.Clocked && isTooShort(forAll)
        ? USUAL
        : forAll;
  }
}
