package org.awale.referee.arbiter.game;

import java.util.function.Consumer;
import org.awale.referee.arbiter.rules.Game;
import org.awale.referee.arbiter.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * Follows games as they are played. It is called on each game's own thread, between moves and off
 * the clock, and must return at once.
 */
public interface GameObserver {
  GameObserver NONE = new GameObserver() {};

  /** Both engines are ready, and the opening has been played. */
  default void gameStarted(GameKey key, Game game, Clocks clocks) {}

  default void movePlayed(GameKey key, Game game, MoveNote note, Clocks clocks) {}

  /** A game that had started is no longer being played, whether or not it will count. */
  default void gameEnded(GameKey key) {}

  /**
   * Returns what takes an engine's stderr in a game that is about to start, on another thread; or
   * null.
   */
  default @Nullable Consumer<String> stderrListener(GameKey key, Side side) {
    return null;
  }
}
