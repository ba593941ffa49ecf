package org.awale.engine.tablebase;

/**
 * The working state of the retrograde analysis: what each side is known to force from each board of
 * a layer, as a level from 0 up. Level 0 is what an endless cycle gives, so any higher one needs a
 * capture or an ending to be forced.
 *
 * <p>The mover's byte has its level and the move that reaches it. The opponent's has the level that
 * the mover's captures still allow it, and how many quiet moves are not yet refuted.
 */
final class RetrogradeState {
  static final int NO_MOVE = 7;

  private static final int LEVEL_BITS = 5;
  private static final int LEVEL_MASK = (1 << LEVEL_BITS) - 1;

  private final BigByteArray mover;
  private final BigByteArray opponent;

  RetrogradeState(long boards) {
    mover = new BigByteArray(boards);
    opponent = new BigByteArray(boards);
  }

  /** Records what follows from a board's captures, or from its being final. */
  void start(long rank, int moverLevel, int move, int opponentLevel, int quietMoves) {
    mover.set(rank, moverLevel | (move << LEVEL_BITS));
    opponent.set(rank, opponentLevel | (quietMoves << LEVEL_BITS));
  }

  int moverLevel(long rank) {
    return mover.get(rank) & LEVEL_MASK;
  }

  int move(long rank) {
    return mover.get(rank) >>> LEVEL_BITS;
  }

  int opponentLevel(long rank) {
    int state = opponent.get(rank);
    return state > LEVEL_MASK ? 0 : state;
  }

  LongList winsAt(int block, int level) {
    return mover.find(block, LEVEL_MASK, level);
  }

  LongList lossesAt(int block, int level) {
    return opponent.find(block, 0xFF, level);
  }

  /**
   * Records that a quiet move gains the mover a level, and returns whether that raised its level.
   */
  boolean gain(long rank, int pit, int level) {
    if (moverLevel(rank) >= level) {
      return false;
    }
    mover.set(rank, level | (pit << LEVEL_BITS));
    return true;
  }

  /** Records that a quiet move concedes a level, and returns whether every move now does. */
  boolean concede(long rank, int level) {
    int state = opponent.get(rank) - (1 << LEVEL_BITS);
    boolean lost = state <= LEVEL_MASK && state >= level;
    opponent.set(rank, lost ? level : state);
    return lost;
  }
}
