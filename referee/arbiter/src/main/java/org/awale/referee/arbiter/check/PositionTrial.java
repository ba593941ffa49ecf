package org.awale.referee.arbiter.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.awale.referee.arbiter.game.GameClock;
import org.awale.referee.arbiter.game.TimeControl;
import org.awale.referee.arbiter.game.Timing;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.player.Reply;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.rules.BoardText;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;

/** Asks an engine for its move in one position, and tells all that it said. */
public record PositionTrial(
    Connector connector, CheckTimeouts timeouts, EngineTreatment treatment) {
  private static final int MOST_LINES = 200;

  /** Returns the command that has the engine in the current folder play from a game's position. */
  public static String command(Game game) {
    boolean isUsualStart = game.start().equals(game.rules().start());
    String position =
        game.plies() == 0
            ? game.start().toString()
            : isUsualStart
                ? game.moves()
                : '"' + game.start().toString() + " " + game.moves() + '"';
    // Every shell takes double quotes, and those of Windows split words at commas without them.
    return "awale check . --position "
        + position
        + (game.rules().equals(Rules.DEFAULT) ? "" : " --rules \"" + game.rules() + '"');
  }

  /** Returns whether the engine gave a legal move in time. */
  public boolean run(Game game, TimeControl control, Timing timing, Consumer<String> out) {
    Side side = game.position().mover();
    out.accept(
        BoardText.of(game.position())
            + "\n"
            + side.title()
            + " is to move. The legal moves are "
            + game.legalMoves()
            + ".\n");
    GameClock clock = new GameClock(control, timing);
    List<Transcript.Line> lines = new ArrayList<>();
    try (Watchdog watchdog = Watchdog.start()) {
      EngineUnderTest session = new EngineUnderTest(connector, watchdog, timeouts, treatment);
      String outcome;
      ExitReport exit = ExitReport.NONE;
      boolean passed = false;
      try {
        String move = ask(session, game, clock, lines);
        outcome = "It played %s, after %d ms.".formatted(move, session.lastMoveTime().toMillis());
        passed = true;
      } catch (EngineFailure failure) {
        outcome = "FAIL  " + failure.getMessage() + "\nHint: " + failure.advice();
        exit = failure.exitReport();
      }
      List<Transcript.Line> shown = lines.isEmpty() || !passed ? session.lastLines() : lines;
      shown.forEach(line -> out.accept((line.sent() ? "> " : "< ") + line.text()));
      String stderr = session.killEngine().stderr();
      (stderr.isEmpty() ? exit.stderr() : stderr).lines().forEach(line -> out.accept("| " + line));
      out.accept("\n" + outcome);
      return passed;
    }
  }

  private String ask(
      EngineUnderTest session, Game game, GameClock clock, List<Transcript.Line> lines)
      throws EngineFailure {
    Side side = game.position().mover();
    Duration allowed = clock.allowance();
    String go = clock.go(side, clock);
    if (treatment.protocol() == Protocol.CODINGAME) {
      return session.askBot(game, allowed.plus(timeouts.move())).move();
    }
    session.newGame();
    session.listen(
        line -> {
          if (lines.size() < MOST_LINES || line.text().startsWith("bestmove")) {
            lines.add(line);
          }
        });
    // Waiting a little longer tells a late answer from none.
    Reply reply =
        session.askWithin(allowed.plus(timeouts.move()), game, go, RuleChecks.EMPTY_PIT_HINT);
    if (session.lastMoveTime().compareTo(allowed) > 0) {
      throw ClockChecks.late(
          session.lastMoveTime(), allowed, "Check the time while you search, and stop earlier.");
    }
    return reply.move();
  }
}
