package org.awale.referee.tournament.standings;

import java.util.List;
import org.awale.referee.arbiter.game.Evidence;
import org.awale.referee.arbiter.game.Termination;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.model.GameStatus;
import org.awale.referee.tournament.model.RuledGame;
import org.awale.referee.tournament.model.Ruling;

/**
 * Of a game that a ruling has awarded or set aside, all that a list of games can be filtered by.
 * Games that are alike in that are equal, so more rounds bring hardly more of these.
 */
public record RuledResult(
    String south,
    String north,
    GameStatus status,
    Winner playedWinner,
    Winner winner,
    List<Fault> faults,
    List<Ruling> rulings) {

  /** A side that forfeited, and in what way. */
  public record Fault(Side side, Termination termination) {}

  /** A game of a replaced version was set aside by no ruling. */
  static boolean isRuledOn(RuledGame game) {
    return game.counts() ? !game.rulings().isEmpty() : game.status() != GameStatus.REPLACED;
  }

  static RuledResult of(RuledGame game) {
    List<Evidence> forfeits = game.played().evidence();
    return new RuledResult(
        game.south().name(),
        game.north().name(),
        game.status(),
        game.played().outcome().winner(),
        game.winner(),
        forfeits.stream().map(each -> new Fault(each.side(), each.termination())).toList(),
        game.rulings());
  }
}
