package org.awale.referee.arbiter.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.game.PvLegality;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Position;

/** Plays through each pv of a few searches. An engine that reports none passes. */
final class PvCheck {

  private final Position start;
  private boolean answered;
  private Optional<Cause> problem = Optional.empty();

  private PvCheck(Position start) {
    this.start = start;
  }

  static void run(EngineUnderTest session) throws EngineFailure {
    List<Game> games = new ArrayList<>(List.of(TestPositions.START, TestPositions.START.play("C")));
    // On a board that is nearly empty, a wrong move is seldom legal by chance.
    games.addAll(new TestPositions().captures());
    long end = System.nanoTime() + RuleChecks.BUDGET.toNanos();
    for (int i = 0; i < games.size() && System.nanoTime() - end < 0; i++) {
      PvCheck search = new PvCheck(games.get(i).position());
      session.newGame();
      session.ask(games.get(i), "go depth 4", RuleChecks.EMPTY_PIT_HINT, search::read);
      if (search.problem.isPresent()) {
        throw new EngineFailure(search.problem.get());
      }
    }
  }

  /** What follows bestmove may be about a later position. */
  private void read(String line) {
    answered |= line.strip().startsWith("bestmove");
    if (!answered && problem.isEmpty()) {
      problem = problemWith(start, line);
    }
  }

  static Optional<Cause> problemWith(Position start, String line) {
    String pv = line.strip().startsWith("info") ? Info.pvAsWritten(line) : "";
    return PvLegality.problemWith(start, pv);
  }
}
