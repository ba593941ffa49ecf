package org.awale.referee.league.model;

import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;
import org.awale.referee.tournament.standings.Results;

/**
 * The games between two versions, from the side of the first.
 *
 * @param rated the games but those that both sides forfeited
 */
public record Meeting(int player, int opponent, Results rated, int bothForfeited) {
  /** Makes the meeting of one game. */
  public static Meeting of(int south, int north, Winner winner) {
    return winner == Winner.NONE
        ? new Meeting(south, north, Results.NONE, 1)
        : new Meeting(south, north, Results.NONE.plus(winner.halfPoints(Side.SOUTH)), 0);
  }

  public int games() {
    return rated.games() + bothForfeited;
  }

  public Meeting reversed() {
    return new Meeting(
        opponent, player, new Results(rated.losses(), rated.draws(), rated.wins()), bothForfeited);
  }

  Meeting plus(Meeting more) {
    return new Meeting(
        player,
        opponent,
        new Results(
            rated.wins() + more.rated.wins(),
            rated.draws() + more.rated.draws(),
            rated.losses() + more.rated.losses()),
        bothForfeited + more.bothForfeited);
  }
}
