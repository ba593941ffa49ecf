package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.Optional;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.game.GameClock;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Side;

/** Has an engine play both sides of a game, on the clocks that the referee keeps. */
final class GameClockChecks {
  /** A game this long lets a clock run low, and bounds the time that a slow control takes. */
  static final int MOST_PLIES = 100;

  /** In a game this long, an overrun on each move adds up to the margin. */
  private static final int LOW_CLOCK_PLIES = 40;

  private static final long USUAL_INCREMENT_MILLIS = 20;

  /** A smaller increment would test the machine. */
  private static final long LEAST_INCREMENT_MILLIS = 10;

  /** A larger increment would make the check long. */
  private static final long MOST_INCREMENT_MILLIS = 100;

  /** Few games have more moves for each side. */
  private static final int MOVES_OF_A_LONG_GAME = 100;

  private static final String LOW_CLOCK_HINT =
      CauseKind.ONE_MARGIN
          + " Take the time for a move from your own"
          + " clock, and think only briefly when little is left.";

  private static final String HINT =
      "Spend a small part of the time that is left on each move, and check the time while you"
          + " search. This would forfeit a game of the tournament.";

  private GameClockChecks() {}

  static Check lowClock() {
    return Check.required(
        "low-clock",
        "6.2",
        "keeps to a clock that has run low",
        session -> playOnIncrement(session, USUAL_INCREMENT_MILLIS));
  }

  static Check tournamentClock(TimeControl control, Timing timing) {
    return Check.required(
        "tournament-clock",
        "6.2",
        "plays a game at " + control,
        session -> {
          ClockChecks.requireInTime(1, () -> play(session, control, timing, MOST_PLIES, HINT));
          // A long game drains the clock of an engine that a short one lets through.
          if (control.timeLimit().orElse(control) instanceof TimeControl.Clocked clock
              && clock.periodMoves() == 0) {
            long increment = Math.max(LEAST_INCREMENT_MILLIS, clock.increment().toMillis());
            if (increment <= MOST_INCREMENT_MILLIS) {
              playOnIncrement(session, increment);
            }
          }
        });
  }

  /**
   * Returns a check for a clock so short that an engine which passes {@link #lowClock} may still
   * drain it in a long game. The check takes less than a second.
   */
  static Optional<Check> shortClock(TimeControl control, Timing timing) {
    if (!(control.timeLimit().orElse(control) instanceof TimeControl.Clocked clock)
        || clock.periodMoves() > 0) {
      return Optional.empty();
    }
    long margin = timing.margin().toMillis();
    long increment = clock.increment().toMillis();
    long passingMove = USUAL_INCREMENT_MILLIS + margin / (LOW_CLOCK_PLIES / 2);
    boolean drains =
        MOVES_OF_A_LONG_GAME * (passingMove - increment) > clock.base().toMillis() + margin;
    return drains && increment < USUAL_INCREMENT_MILLIS
        ? Optional.of(
            Check.required(
                "tournament-clock",
                "6.2",
                "keeps to " + control + " when it has run low",
                session -> playOnIncrement(session, Math.max(LEAST_INCREMENT_MILLIS, increment))))
        : Optional.empty();
  }

  /** Plays as at the end of a long game, when the increment is all that an engine has. */
  private static void playOnIncrement(EngineUnderTest session, long millis) throws EngineFailure {
    Duration increment = Duration.ofMillis(millis);
    TimeControl low = new TimeControl.Clocked(increment, increment, 0);
    Timing timing = new Timing(session.timeouts().margin(), session.timeouts().move());
    ClockChecks.requireInTime(
        ClockChecks.ATTEMPTS, () -> play(session, low, timing, LOW_CLOCK_PLIES, LOW_CLOCK_HINT));
  }

  /** Returns the failure of the first move that came too late. */
  private static Optional<EngineFailure> play(
      EngineUnderTest session, TimeControl control, Timing timing, int plies, String hint)
      throws EngineFailure {
    GameClock south = new GameClock(control, timing);
    GameClock north = new GameClock(control, timing);
    session.newGame();
    Game game = session.positions().start();
    while (!game.isOver() && game.plies() < Math.min(plies, session.rules().maxPlies())) {
      Side side = game.position().mover();
      GameClock own = side == Side.SOUTH ? south : north;
      String go = own.go(side, side == Side.SOUTH ? north : south);
      Duration allowed = own.allowance();
      // Waiting a little longer tells a late answer from none.
      Reply reply =
          session.askWithin(
              allowed.plus(session.timeouts().move()), game, go, RuleChecks.EMPTY_PIT_HINT);
      if (!own.charge(session.lastMoveTime().toNanos())) {
        return Optional.of(ClockChecks.late(session.lastMoveTime(), allowed, hint));
      }
      game = game.play(reply.move().charAt(0));
    }
    return Optional.empty();
  }
}
