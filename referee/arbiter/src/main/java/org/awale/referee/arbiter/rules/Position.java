package org.awale.referee.arbiter.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The pits, the stores and the side to move. Pits are numbered 0 (A) to 11 (f). Immutable. */
public final class Position {
  public static final int ROW = 6;
  public static final int PITS = 2 * ROW;
  public static final String LETTERS = "ABCDEFabcdef";

  /** What the protocol calls {@code startpos}. A game's own start is {@link Rules#start}. */
  public static final Position STARTPOS = start(4);

  private final byte[] pits;
  private final Score stores;
  private final Side mover;
  private final int seedsOnBoard;

  Position(byte[] pits, Score stores, Side mover) {
    this(pits, stores, mover, seedsInRow(pits, Side.SOUTH) + seedsInRow(pits, Side.NORTH));
  }

  private Position(byte[] pits, Score stores, Side mover, int seedsOnBoard) {
    this.pits = pits;
    this.stores = stores;
    this.mover = mover;
    this.seedsOnBoard = seedsOnBoard;
  }

  static Position start(int seedsPerPit) {
    byte[] pits = new byte[PITS];
    Arrays.fill(pits, (byte) seedsPerPit);
    return new Position(pits, new Score(0, 0), Side.SOUTH);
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
    return seedsOnBoard;
  }

  /** Returns how many seeds the game has in all. */
  public int seedsInGame() {
    return seedsOnBoard + stores.south() + stores.north();
  }

  /** Returns the letters of the legal moves. */
  public String legalMoves(GrandSlam grandSlam) {
    StringBuilder moves = new StringBuilder(ROW);
    for (int pit = mover.firstPit(); mover.owns(pit); pit++) {
      if (isLegal(LETTERS.charAt(pit), grandSlam)) {
        moves.append(LETTERS.charAt(pit));
      }
    }
    return moves.toString();
  }

  /** The grand slam's rule has no say in this, since it never forbids the last move. */
  public boolean hasLegalMove() {
    for (int pit = mover.firstPit(); mover.owns(pit); pit++) {
      if (canSow(pit)) {
        return true;
      }
    }
    return false;
  }

  public boolean isLegal(char move, GrandSlam grandSlam) {
    return canSow(LETTERS.indexOf(move))
        && !(grandSlam == GrandSlam.FORBIDDEN && isGrandSlam(move) && hasMoveButGrandSlams());
  }

  private boolean hasMoveButGrandSlams() {
    for (int pit = mover.firstPit(); mover.owns(pit); pit++) {
      if (canSow(pit) && !isGrandSlam(LETTERS.charAt(pit))) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether a pit is the mover's, has seeds, and feeds the opponent if it must. */
  private boolean canSow(int pit) {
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
    if (canSow(pit)) {
      return "pit " + move + " would take the opponent's whole row, and another move is legal";
    }
    return pits[pit] == 0
        ? "pit " + move + " is empty"
        : "the opponent's row is empty, and pit " + move + " does not feed it";
  }

  /** Returns the position after a legal move. */
  public Position play(char move, GrandSlam grandSlam) {
    byte[] board = copyOfPits();
    int lastPit = sow(board, move);
    int seeds = capturableSeeds(board, lastPit);
    Side opponent = mover.opponent();
    if (seeds == 0 || (grandSlam == GrandSlam.NO_CAPTURE && seeds == seedsInRow(board, opponent))) {
      return new Position(board, stores, opponent, seedsOnBoard);
    }
    for (int pit = lastPit; isCapturable(board, pit); pit--) {
      board[pit] = 0;
    }
    return new Position(board, stores.plus(mover, seeds), opponent, seedsOnBoard - seeds);
  }

  /** Tells whether a pit that can be sown would take the opponent's whole row. */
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
    if (!canSow(origin)) {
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
        && stores.south() == that.stores.south()
        && stores.north() == that.stores.north();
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
