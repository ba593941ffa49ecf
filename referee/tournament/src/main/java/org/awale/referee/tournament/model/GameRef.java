package org.awale.referee.tournament.model;

import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.GameRecord;

/** Names one stored game. The key holds the ids of its entries, which no renaming changes. */
public record GameRef(GameKey key, Attempt attempt) {
  public static GameRef of(GameRecord game) {
    return new GameRef(game.key(), game.attempt());
  }

  /** Returns the first game that these two versions played for this key. */
  GameRef original() {
    return new GameRef(key, attempt.withReplay(""));
  }
}
