package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.awale.referee.arbiter.game.GameClock;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.PausableJob;
import org.awale.referee.arbiter.player.Player;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Side;

/**
 * The checks of a CodinGame bot. Each plays games from the start, since a bot may count on that.
 */
final class BotChecks {
  private static final String SECTION = "10.1";
  private static final int GAMES = 12;
  private static final String LATE_HINT =
      "A bot is not told its time. CodinGame allows 50 ms for each move after the first: check the"
          + " time while you search.";

  private BotChecks() {}

  static List<Check> all(TimeControl control, Timing timing) {
    return List.of(
        Check.required(
            "south", SECTION, "starts, and moves as South", session -> firstMove(session, 0)),
        Check.required("north", SECTION, "moves as North", session -> firstMove(session, 1)),
        Check.required(
            "games",
            SECTION,
            "plays several games, on both sides",
            session -> games(session, session.positions()::anyMove)),
        Check.required(
            "feeding",
            "2.6",
            "plays an opponent that empties its own row",
            session -> games(session, TestPositions::emptyingMove)),
        Check.required(
            "tournament-clock",
            SECTION,
            "plays a game at " + control,
            session ->
                ClockChecks.requireInTime(
                    ClockChecks.ATTEMPTS, () -> onClock(session, new GameClock(control, timing)))));
  }

  private static void firstMove(EngineUnderTest session, int plies) throws EngineFailure {
    Game game = session.positions().firstMoves().get(plies);
    move(session.newBot(game.position().mover()), game, session.timeouts().move());
  }

  private static void games(EngineUnderTest session, Function<Game, Character> opponent)
      throws EngineFailure {
    long end = PausableJob.nanoTime() + RuleChecks.BUDGET.toNanos();
    TestPositions chance = session.positions();
    for (int number = 0; number < GAMES && PausableJob.nanoTime() - end < 0; number++) {
      Side side = number % 2 == 0 ? Side.SOUTH : Side.NORTH;
      Player bot = session.newBot(side);
      Game game = new Game(session.rules());
      while (!game.isOver() && PausableJob.nanoTime() - end < 0) {
        if (game.position().mover() == side) {
          game = game.play(move(bot, game, session.timeouts().move()));
        } else {
          // Without chance, a bot that never varies would play one game again and again.
          game = game.play(game.plies() < number ? chance.anyMove(game) : opponent.apply(game));
        }
      }
    }
  }

  /** Returns the failure of the first move that came too late. */
  private static Optional<EngineFailure> onClock(EngineUnderTest session, GameClock clock)
      throws EngineFailure {
    TestPositions opponent = session.positions();
    Player bot = session.newBot(Side.SOUTH);
    Game game = new Game(session.rules());
    while (!game.isOver() && game.plies() < GameClockChecks.MOST_PLIES) {
      Duration allowed = clock.allowance();
      long onClockFrom = PausableJob.nanoTime() + bot.startupLeft().toNanos();
      // Waiting a little longer tells a late answer from none.
      game = game.play(move(bot, game, allowed.plus(session.timeouts().move())));
      long taken = Math.max(0, PausableJob.nanoTime() - onClockFrom);
      if (!clock.charge(taken)) {
        return Optional.of(ClockChecks.late(Duration.ofNanos(taken), allowed, LATE_HINT));
      }
      game = game.isOver() ? game : game.play(opponent.anyMove(game));
    }
    return Optional.empty();
  }

  private static String move(Player bot, Game game, Duration limit) throws EngineFailure {
    bot.beginTurn();
    return bot.think(game, "", limit.plus(bot.startupLeft())).move();
  }
}
