package org.awale.engine.board;

/** A position, seen by the side to move: {@code own} is that side's packed {@link Row}. */
public record Position(long own, long opp, int ownStore, int oppStore, Side side) {
  public static final Position START = new Position(4 * Row.ONES, 4 * Row.ONES, 0, 0, Side.SOUTH);

  /** The legal moves, as a set with bit n for pit n, whether or not the game has ended. */
  public int legalMoves() {
    return Board.legalMoves(own, opp);
  }

  public boolean isLegal(int pit) {
    return pit >= 0 && pit < Row.PITS && (legalMoves() & (1 << pit)) != 0;
  }

  /** The legal moves as letters, such as {@code ACF}. */
  public String legalLetters() {
    StringBuilder letters = new StringBuilder();
    for (int moves = legalMoves(); moves != 0; moves &= moves - 1) {
      letters.append(side.letter(Integer.numberOfTrailingZeros(moves)));
    }
    return letters.toString();
  }

  /** The position after a legal move. */
  public Position play(int pit) {
    long sown = Board.sowOpp(own, opp, pit);
    long nextOwn = Board.afterCapture(own, sown, pit);
    int store = ownStore + Row.sum(sown - nextOwn);
    return new Position(nextOwn, Board.sowOwn(own, pit), oppStore, store, side.other());
  }

  public long row(Side owner) {
    return owner == side ? own : opp;
  }

  public int store(Side owner) {
    return owner == side ? ownStore : oppStore;
  }

  /** The mover's store less the opponent's. */
  public int lead() {
    return ownStore - oppStore;
  }

  public int seedsOnBoard() {
    return Board.SEEDS - ownStore - oppStore;
  }

  /** The same for a position and its mirror image with the other side to move. */
  public long key() {
    return Board.hash(own, opp, ownStore);
  }

  /** The FEN. */
  @Override
  public String toString() {
    return Fen.format(this);
  }
}
