package org.awale.engine.board;

/**
 * A position, seen by the side to move: {@code own} is that side's packed {@link Row}. It carries
 * the one rule that its moves depend on.
 */
public record Position(
    long own, long opp, int ownStore, int oppStore, Side side, GrandSlam grandSlam) {
  /** The start of the usual game. */
  public static final Position START = Rules.AWALE.start();

  /** A position in which a grand slam captures nothing, as is usual. */
  public Position(long own, long opp, int ownStore, int oppStore, Side side) {
    this(own, opp, ownStore, oppStore, side, GrandSlam.NO_CAPTURE);
  }

  /** The legal moves, as a set with bit n for pit n, whether or not the game has ended. */
  public int legalMoves() {
    return grandSlam.legalMoves(own, opp);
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
    long nextOwn = grandSlam.afterCapture(own, sown, pit);
    int store = ownStore + Row.sum(sown - nextOwn);
    return new Position(nextOwn, Board.sowOwn(own, pit), oppStore, store, side.other(), grandSlam);
  }

  /** The seeds that a move captures. */
  public int captured(int pit) {
    return grandSlam.captured(own, opp, pit);
  }

  /** Whether a store holds more than half of all seeds. */
  public boolean hasMajority() {
    return Math.abs(lead()) > seedsOnBoard();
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
    return Row.sum(own + opp);
  }

  /** The same for a position and its mirror image with the other side to move. */
  public long key() {
    return Board.key(own, opp, lead());
  }

  /** The FEN. */
  @Override
  public String toString() {
    return Fen.format(this);
  }
}
