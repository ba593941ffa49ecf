package org.awale.engine.uci;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.awale.engine.board.Fen;
import org.awale.engine.board.Game;
import org.awale.engine.board.Rules;

/** One line from the GUI or the referee, parsed. */
sealed interface Command {
  /** The commands that take no arguments. */
  enum Simple implements Command {
    UCI,
    IS_READY,
    NEW_GAME,
    STOP,
    PONDER_HIT,
    STATE,
    DRAW,
    QUIT,
    IGNORED
  }

  record SetOption(String name, String value) implements Command {}

  /** A position as it was written, since the rules that give it a meaning may yet change. */
  record SetPosition(Optional<String> fen, String moves) implements Command {
    static final SetPosition START = new SetPosition(Optional.empty(), "");

    /** Throws a {@link NotationException} if the rules do not allow it. */
    Game game(Rules rules) {
      return Game.from(fen.isEmpty() ? rules.start() : Fen.parse(fen.get(), rules)).play(moves);
    }
  }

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
