package org.awale.engine.board;

/**
 * What becomes of a move that would capture every seed in the opponent's row. The methods are those
 * of {@link Board}, under this rule.
 */
public enum GrandSlam {
  /** It is played, and captures nothing. */
  NO_CAPTURE("no-capture"),
  /** It captures like any move. */
  CAPTURES("captures"),
  /** It is legal only when no other move is, and then it captures. */
  FORBIDDEN("forbidden");

  private final String word;

  GrandSlam(String word) {
    this.word = word;
  }

  /** The legal moves, as a set with bit n for pit n. */
  public int legalMoves(long own, long opp) {
    return Row.pitSet(legalFlags(own, opp));
  }

  /** The legal moves as {@link Row#FLAGS}. */
  public long legalFlags(long own, long opp) {
    long moves = Board.legalFlags(own, opp);
    return this == FORBIDDEN ? withoutGrandSlams(own, opp, moves) : moves;
  }

  /** The opponent's row after the capture, given the mover's row from before the move. */
  public long afterCapture(long own, long sown, int pit) {
    long left = Board.afterWholeChain(own, sown, pit);
    return left == 0 && this == NO_CAPTURE ? sown : left;
  }

  /** The seeds that a move captures. */
  public int captured(long own, long opp, int pit) {
    long sown = Board.sowOpp(own, opp, pit);
    return Row.sum(sown - afterCapture(own, sown, pit));
  }

  @Override
  public String toString() {
    return word;
  }

  private static long withoutGrandSlams(long own, long opp, long moves) {
    // No chain takes a pit that held 3 seeds before the sowing.
    if (Row.atLeast(opp, 3 * Row.ONES) != 0) {
      return moves;
    }
    long others = moves;
    for (long rest = moves & Row.atLeast(own, Board.CROSSING); rest != 0; rest &= rest - 1) {
      int pit = Long.numberOfTrailingZeros(rest) >>> 3;
      if (Board.afterWholeChain(own, Board.sowOpp(own, opp, pit), pit) == 0) {
        others ^= Long.lowestOneBit(rest);
      }
    }
    return others == 0 ? moves : others;
  }
}
