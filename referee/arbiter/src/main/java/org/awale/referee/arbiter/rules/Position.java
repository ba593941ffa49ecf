package org.awale.referee.arbiter.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The pits, the stores and the side to move. Pits are numbered 0 (A) to 11 (f). Immutable. */
public final class Position {
  public static final int ROW = 6;
  public static final int PITS = 2 * ROW;
  public static final int SEEDS = 48;
  public static final String LETTERS = "ABCDEFabcdef";
  public static final Position START =
      new Position(new byte[] {4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4}, new Score(0, 0), Side.SOUTH);

  private final byte[] pits;
  private final Score stores;
  private final Side mover;

  Position(byte[] pits, Score stores, Side mover) {
    this.pits = pits;
    this.stores = stores;
    this.mover = mover;
  }

  public int seeds(int pit) {
    return pits[pit];
  }

  public Score stores() {
    return stores;
  }

  public Side mover() {
    return mover;
  }

  public int seedsInRow(Side side) {
    return seedsInRow(pits, side);
  }

  public int seedsOnBoard() {
    return SEEDS - stores.south() - stores.north();
  }

  /** Returns the letters of the legal moves. */
  public String legalMoves() {
    StringBuilder moves = new StringBuilder(ROW);
    for (int pit = 0; pit < PITS; pit++) {
      if (isLegal(pit)) {
        moves.append(LETTERS.charAt(pit));
      }
    }
    return moves.toString();
  }

  public boolean hasLegalMove() {
    for (int pit = mover.firstPit(); mover.owns(pit); pit++) {
      if (isLegal(pit)) {
        return true;
      }
    }
    return false;
  }

  public boolean isLegal(char move) {
    return isLegal(LETTERS.indexOf(move));
  }

  private boolean isLegal(int pit) {
    if (!mover.owns(pit) || pits[pit] == 0) {
      return false;
    }
    boolean feeds = !mover.owns(pit + pits[pit]);
    return feeds || seedsInRow(mover.opponent()) > 0;
  }

  /** Tells whether a text is the letter of one pit. */
  public static boolean isPit(String text) {
    return text.length() == 1 && LETTERS.contains(text);
  }

  /** Says why the move of a pit is not legal. */
  public String whyIllegal(char move) {
    int pit = LETTERS.indexOf(move);
    if (pit < 0) {
      return "it is not the letter of a pit";
    }
    if (!mover.owns(pit)) {
      return "pit " + move + " is in the other row, and " + mover.title() + " is to move";
    }
    return pits[pit] == 0
        ? "pit " + move + " is empty"
        : "the opponent's row is empty, and pit " + move + " does not feed it";
  }

  /** Returns the position after a legal move. */
  public Position play(char move) {
    byte[] board = copyOfPits();
    int lastPit = sow(board, move);
    int seeds = capturableSeeds(board, lastPit);
    Side opponent = mover.opponent();
    // A grand slam takes nothing.
    if (seeds == 0 || seeds == seedsInRow(board, opponent)) {
      return new Position(board, stores, opponent);
    }
    for (int pit = lastPit; isCapturable(board, pit); pit--) {
      board[pit] = 0;
    }
    return new Position(board, stores.plus(mover, seeds), opponent);
  }

  /** Tells whether a legal move would take the opponent's whole row, and so takes nothing. */
  public boolean isGrandSlam(char move) {
    byte[] board = copyOfPits();
    return capturableSeeds(board, sow(board, move)) == seedsInRow(board, mover.opponent());
  }

  /** Not {@code clone}, which is a slow native call under the launcher's compiler. */
  private byte[] copyOfPits() {
    return Arrays.copyOf(pits, PITS);
  }

  /** Sows a pit, and returns the pit in which its last seed lands. */
  private int sow(byte[] board, char move) {
    int origin = LETTERS.indexOf(move);
    if (!isLegal(origin)) {
      throw new IllegalArgumentException(move + " is not legal in " + this);
    }
    int hand = board[origin];
    board[origin] = 0;
    int pit = origin;
    while (hand > 0) {
      pit = pit == PITS - 1 ? 0 : pit + 1;
      if (pit != origin) {
        board[pit]++;
        hand--;
      }
    }
    return pit;
  }

  private int capturableSeeds(byte[] board, int lastPit) {
    int seeds = 0;
    for (int pit = lastPit; isCapturable(board, pit); pit--) {
      seeds += board[pit];
    }
    return seeds;
  }

  private boolean isCapturable(byte[] board, int pit) {
    return mover.opponent().owns(pit) && (board[pit] == 2 || board[pit] == 3);
  }

  private static int seedsInRow(byte[] board, Side side) {
    int seeds = 0;
    for (int pit = side.firstPit(); side.owns(pit); pit++) {
      seeds += board[pit];
    }
    return seeds;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && mover == that.mover
        && Arrays.equals(pits, that.pits)
        && stores.south() == that.stores.south();
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(pits) + 2 * stores.south() + (mover == Side.SOUTH ? 0 : 1);
  }

  /** Returns the FEN. */
  @Override
  public String toString() {
    return Fen.format(this);
  }
}
