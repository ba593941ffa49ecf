package org.awale.referee.check;

import java.time.Duration;
import org.awale.referee.match.GameClock;
import org.awale.referee.match.TimeControl;
import org.awale.referee.match.Timing;
import org.awale.referee.player.EngineFailure;
import org.awale.referee.player.Reply;
import org.awale.referee.rules.Game;
import org.awale.referee.rules.Side;

/** Has an engine play both sides of a game, on the clocks that a tournament will give it. */
final class TournamentClockCheck {
  /** Long enough for a clock to run low, and bounds the time that a slow control takes. */
  private static final int MOST_PLIES = 100;

  private static final String HINT =
      "Spend a small part of the time that is left on each move, and check the time while you"
          + " search. This would forfeit a game of the tournament.";

  private TournamentClockCheck() {}

  static Check of(TimeControl control, Timing timing) {
    return Check.required(
        "tournament-clock",
        "6.2",
        "plays a game at " + control,
        session -> play(session, control, timing));
  }

  private static void play(EngineUnderTest session, TimeControl control, Timing timing)
      throws EngineFailure {
    GameClock south = new GameClock(control, timing);
    GameClock north = new GameClock(control, timing);
    session.newGame();
    Game game = TestPositions.START;
    while (!game.isOver() && game.plies() < MOST_PLIES) {
      Side side = game.position().mover();
      GameClock own = side == Side.SOUTH ? south : north;
      String go = own.go(side, side == Side.SOUTH ? north : south);
      Duration allowed = own.allowance();
      // Waiting a little longer tells a late answer from none.
      Reply reply =
          session.askWithin(
              allowed.plus(session.timeouts().move()), game, go, RuleChecks.EMPTY_PIT_HINT);
      if (!own.charge(session.lastMoveTime().toNanos())) {
        throw ClockChecks.late(session.lastMoveTime(), allowed, HINT);
      }
      game = game.play(reply.move().charAt(0));
    }
  }
}
