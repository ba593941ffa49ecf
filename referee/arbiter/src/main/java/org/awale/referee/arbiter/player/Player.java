package org.awale.referee.arbiter.player;

import java.time.Duration;
import java.util.List;
import org.awale.referee.arbiter.rules.Game;

/** One side of a game, as the referee sees it. */
public interface Player {
  /** Starts the engine if need be, and waits until it is ready. Off the clock. */
  void newGame(GameSetup setup) throws EngineFailure;

  /** Returns how much of its next move is off the clock, because it may still be starting. */
  default Duration startupLeft() {
    return Duration.ZERO;
  }

  /** Wakes an engine that was suspended. Off the clock, so it must not wait for the engine. */
  void beginTurn();

  /**
   * Drops whatever the engine said since its last move, asks for a move with a {@code go} line, and
   * gives up after the limit. On the clock.
   */
  Reply think(Game game, String go, Duration limit) throws EngineFailure;

  /** Tells the player that its clock has stopped. */
  void endTurn();

  /** Ends the engine after a forfeit. The next game starts a fresh one. */
  ExitReport kill();

  /** Returns the last lines of this game, in both directions. */
  List<Transcript.Line> lastLines();
}
