package org.awale.engine.uci;

import java.util.List;
import java.util.Map;
import org.awale.engine.board.Game;

/** One line from the GUI or the referee, parsed. */
sealed interface Command {
  /** The commands that take no arguments. */
  enum Simple implements Command {
    UCI,
    IS_READY,
    NEW_GAME,
    STOP,
    PONDER_HIT,
    DRAW,
    QUIT,
    IGNORED
  }

  record SetOption(String name, String value) implements Command {}

  record SetPosition(Game game) implements Command {}

  /**
   * A search.
   *
   * @param numbers the limits, by their keyword
   * @param problems what was wrong with the words that were left out
   */
  record Go(
      Map<String, Long> numbers,
      boolean infinite,
      boolean ponder,
      String searchMoves,
      List<String> problems)
      implements Command {}

  /** Asks for the idea that makes the second of two moves the better one. */
  record Idea(char played, char better) implements Command {}

  record Perft(int depth) implements Command {}

  /** A line that may have been meant to set the position, which is therefore unknown now. */
  record BadPosition(String cause) implements Command {}

  record BadLine(String cause) implements Command {}
}
