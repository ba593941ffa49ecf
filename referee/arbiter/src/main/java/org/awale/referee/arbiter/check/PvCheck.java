package org.awale.referee.arbiter.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.game.PvLegality;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Info;
import org.awale.referee.arbiter.player.PausableJob;
import org.awale.referee.arbiter.rules.Game;

/** Plays through each pv of a few searches. An engine that reports none passes. */
final class PvCheck {

  private final Game game;
  private boolean answered;
  private Optional<Cause> problem = Optional.empty();

  private PvCheck(Game game) {
    this.game = game;
  }

  static void run(EngineUnderTest session) throws EngineFailure {
    TestPositions positions = session.positions();
    List<Game> games = new ArrayList<>(positions.firstMoves());
    // On a board that is nearly empty, a wrong move is seldom legal by chance.
    games.addAll(positions.captures());
    long end = PausableJob.nanoTime() + RuleChecks.BUDGET.toNanos();
    for (int i = 0; i < games.size() && PausableJob.nanoTime() - end < 0; i++) {
      PvCheck search = new PvCheck(games.get(i));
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
      String pv = line.strip().startsWith("info") ? Info.pvAsWritten(line) : "";
      problem = PvLegality.problemWith(game.position(), pv, game.rules().grandSlam());
    }
  }
}
