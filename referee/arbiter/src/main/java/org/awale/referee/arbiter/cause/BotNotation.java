package org.awale.referee.arbiter.cause;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.rules.GrandSlam;
import org.awale.referee.arbiter.rules.Position;

/** A position and its moves as a CodinGame bot knows them: from the mover's side, by numbers. */
public final class BotNotation {
  private BotNotation() {}

  /** Returns the twelve counts, the mover's own six first. */
  public static String board(Position position) {
    return IntStream.range(0, Position.PITS)
        .map(pit -> position.seeds((position.mover().firstPit() + pit) % Position.PITS))
        .mapToObj(String::valueOf)
        .collect(Collectors.joining(" "));
  }

  /** Returns the numbers of packed moves, as in "0, 4". */
  static String numbers(String moves) {
    return moves
        .chars()
        .mapToObj(move -> String.valueOf(Position.LETTERS.indexOf(move) % Position.ROW))
        .collect(Collectors.joining(", "));
  }

  /** Says why one of the mover's own pits is not legal. */
  static String whyIllegal(Position position, char move) {
    if (position.seeds(Position.LETTERS.indexOf(move)) == 0) {
      return "that pit is empty";
    }
    return position.isLegal(move, GrandSlam.NO_CAPTURE)
        ? "that pit would take the opponent's whole row, and another move is legal"
        : "the opponent's row is empty, and that pit does not feed it";
  }
}
