package org.awale.referee.arbiter.game;

import java.util.function.LongSupplier;
import org.awale.referee.arbiter.rules.Rules;

/**
 * Plays single games by the rules and the clock.
 *
 * @param nanoClock a monotonic clock
 */
public record Arbiter(
    Rules rules,
    Adjudication adjudication,
    Timing timing,
    LongSupplier nanoClock,
    GameObserver observer,
    String host) {

  public GameRecord play(GameKey key, Opening opening, Seat south, Seat north) {
    return new GameInPlay(this, key, opening.play(rules), south, north).playToEnd();
  }
}
