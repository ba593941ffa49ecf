package org.awale.referee.arbiter.player;

import java.util.Map;
import java.util.function.Consumer;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * What an engine is told before a game.
 *
 * @param seed what a built-in player draws its chance from
 * @param options those that are set for this game alone, as a tuner does
 * @param lineListener receives every line of the game
 * @param stderrListener receives, on another thread, the lines of its stderr until its next game
 */
public record GameSetup(
    Rules rules,
    Side side,
    int seed,
    Map<String, String> options,
    Consumer<Transcript.Line> lineListener,
    @Nullable Consumer<String> stderrListener) {
  public GameSetup(Rules rules, Side side) {
    this(rules, side, 0, Map.of(), line -> {}, null);
  }
}
