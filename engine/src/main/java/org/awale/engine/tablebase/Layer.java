package org.awale.engine.tablebase;

import java.nio.ByteBuffer;

/**
 * The entries of all boards with one number of seeds: two bytes of values for each, and after all
 * those a byte of moves for each, which only the root of a search reads.
 */
final class Layer {
  static final int BYTES_PER_BOARD = 3;

  /** A buffer holds under 2 GB, so the bytes come in chunks of this size. */
  static final int CHUNK_BYTES = 1 << 30;

  private static final int CHUNK_BITS = Integer.numberOfTrailingZeros(CHUNK_BYTES);
  private static final int MOVE_BITS = 3;

  private final ByteBuffer[] chunks;
  private final long movesStart;

  Layer(int seeds, ByteBuffer... chunks) {
    this.chunks = chunks;
    this.movesStart = 2 * Ranking.boards(seeds);
  }

  static long bytes(int seeds) {
    return BYTES_PER_BOARD * Ranking.boards(seeds);
  }

  static byte packMoves(int securingMove, int gainingMove) {
    return (byte) (securingMove | (gainingMove << MOVE_BITS));
  }

  char value(long rank) {
    long at = 2 * rank;
    return chunks[(int) (at >>> CHUNK_BITS)].getChar((int) at & (CHUNK_BYTES - 1));
  }

  /** The move towards the lower bound, or {@link RetrogradeState#NO_MOVE}. */
  int securingMove(long rank) {
    return moves(rank) & ((1 << MOVE_BITS) - 1);
  }

  /** The move towards a positive estimate, or {@link RetrogradeState#NO_MOVE}. */
  int gainingMove(long rank) {
    return moves(rank) >>> MOVE_BITS;
  }

  private int moves(long rank) {
    long at = movesStart + rank;
    return chunks[(int) (at >>> CHUNK_BITS)].get((int) at & (CHUNK_BYTES - 1));
  }
}
