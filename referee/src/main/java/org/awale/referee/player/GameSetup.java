package org.awale.referee.player;

import java.util.function.Consumer;
import org.awale.referee.rules.Rules;
import org.awale.referee.rules.Side;

/**
 * What an engine is told before a game.
 *
 * @param seed what a built-in player draws its chance from
 * @param lineListener receives every line of the game
 */
public record GameSetup(Rules rules, Side side, int seed, Consumer<Transcript.Line> lineListener) {
  public GameSetup(Rules rules, Side side) {
    this(rules, side, 0, line -> {});
  }
}
