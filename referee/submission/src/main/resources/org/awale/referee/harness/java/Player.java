// Your player. Improve chooseMove, and hand in this file. student.md explains how to test it.

import awale.Position;
import java.util.List;
import java.util.Random;

public class Player {
  static final Random RANDOM = new Random();

  /**
   * IMPROVE THIS. Return one of position.legalMoves() before System.nanoTime() passes deadline.
   * position.play(move) gives the next position, and leaves this one as it is.
   */
  static int chooseMove(Position position, long deadline) {
    List<Integer> moves = position.legalMoves();
    return moves.get(RANDOM.nextInt(moves.size()));
  }
}
