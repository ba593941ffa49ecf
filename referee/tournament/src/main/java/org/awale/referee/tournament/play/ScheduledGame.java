package org.awale.referee.tournament.play;

import java.util.Map;
import org.awale.referee.arbiter.game.Attempt;
import org.awale.referee.arbiter.game.GameKey;
import org.awale.referee.arbiter.game.Opening;

/**
 * A game to play, with all that the executor needs to know of the tournament.
 *
 * @param options for each entry's id, those that are set for this game alone
 */
public record ScheduledGame(
    GameKey key, Attempt attempt, Opening opening, Map<String, Map<String, String>> options) {
  public ScheduledGame(GameKey key, Attempt attempt, Opening opening) {
    this(key, attempt, opening, Map.of());
  }
}
