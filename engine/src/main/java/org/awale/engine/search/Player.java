package org.awale.engine.search;

import java.util.function.Consumer;
import org.awale.engine.board.Game;

/** Chooses moves. One thread at a time may call a player. */
public interface Player {
  /**
   * Does the slow work that the settings call for, so that it stays off the clock: claims memory
   * and warms the JIT. It is optional, and costs nothing when repeated.
   */
  default void prepare(Settings settings) {}

  /** Forgets what earlier searches learned. */
  default void newGame() {}

  /**
   * Thinks on the calling thread until a limit is reached, it is told to stop, or there is no more
   * to learn. The last can happen without limits too, so the caller of a ponder or infinite search
   * holds the answer back.
   *
   * @return the best line, which has a move whenever one is legal, even if the game has ended
   */
  Line choose(
      Game game,
      Settings settings,
      Limits limits,
      SearchControl control,
      Consumer<Progress> listener);
}
