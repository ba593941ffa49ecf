package org.awale.referee.tournament.model;

import java.util.List;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;
import org.awale.referee.arbiter.game.Winner;
import org.awale.referee.arbiter.rules.Side;

/**
 * A stored game as people are told of it: under today's names, and with the rulings applied.
 *
 * @param winner the awarded one, or else the one on the board
 * @param rulings those in force on this game and on its replays
 */
public record RuledGame(
    GameRecord played,
    Participant south,
    Participant north,
    GameStatus status,
    Winner winner,
    List<Ruling> rulings) {

  /** The entry on one side, and the version of it that played. */
  public record Participant(String name, Version version, String idName) {}

  public Participant on(Side side) {
    return side == Side.SOUTH ? south : north;
  }

  public GameKey key() {
    return played.key();
  }

  public boolean counts() {
    return status == GameStatus.COUNTS;
  }

  /** Tells whether a ruling has changed its result. */
  public boolean isAwarded() {
    return winner != played.outcome().winner();
  }
}
