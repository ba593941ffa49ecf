package org.awale.engine.search;

import java.util.Random;
import org.awale.engine.board.Board;
import org.awale.engine.board.Game;

/** Random choices that depend only on the seed and the game, on any machine and in any release. */
final class SeededRandom {
  private SeededRandom() {}

  /** The generator for one move. {@link Random}'s algorithm is fixed by its specification. */
  static Random forMove(Game game, int seed) {
    return new Random(Board.hash(game.position().key(), ((long) seed << 16) + game.plies(), 0));
  }

  /** One pit of a set that is not empty. */
  static int pick(int pits, Random random) {
    int rest = pits;
    for (int skipped = random.nextInt(Integer.bitCount(pits)); skipped > 0; skipped--) {
      rest &= rest - 1;
    }
    return Integer.numberOfTrailingZeros(rest);
  }
}
