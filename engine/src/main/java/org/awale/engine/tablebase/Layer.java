package org.awale.engine.tablebase;

import java.nio.ByteBuffer;

/**
 * The entries of all boards with one number of seeds: two bytes of values for each, and after all
 * those a byte of moves for each, which only the root of a search reads. A layer that scores cycles
 * ends with a byte for each board's range: how far the history can take its value below and above
 * the estimate.
 */
final class Layer {

  /** A buffer holds under 2 GB, so the bytes come in chunks of this size. */
  static final int CHUNK_BYTES = 1 << 30;

  private static final int CHUNK_BITS = Integer.numberOfTrailingZeros(CHUNK_BYTES);
  private static final int MOVE_BITS = 3;
  private static final int RANGE_BITS = 4;

  private final ByteBuffer[] chunks;
  private final long boards;
  private final int version;
  private final boolean scoresCycles;

  Layer(int seeds, int version, ByteBuffer... chunks) {
    this.version = version;
    this.scoresCycles = scoresCycles(seeds, version);
    this.chunks = chunks;
    this.boards = Ranking.boards(seeds);
  }

  /** Whether such a layer is solved by the real rule of repetition. */
  static boolean scoresCycles(int seeds, int version) {
    return version != LayerFile.VERSION_WITH_EVEN_CYCLES && seeds <= CycleLayerSolver.MAX_SEEDS;
  }

  boolean scoresCycles() {
    return scoresCycles;
  }

  int version() {
    return version;
  }

  static long bytes(int seeds, int version) {
    return (scoresCycles(seeds, version) ? 4 : 3) * Ranking.boards(seeds);
  }

  static byte packRange(int below, int above) {
    return (byte) (below | (above << RANGE_BITS));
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

  /**
   * The move towards the low end of the range, or {@link RetrogradeState#NO_MOVE}. A layer that
   * does not score cycles has one only where the estimate is positive.
   */
  int gainingMove(long rank) {
    return moves(rank) >>> MOVE_BITS;
  }

  int rangeBelow(long rank) {
    return range(rank) & ((1 << RANGE_BITS) - 1);
  }

  int rangeAbove(long rank) {
    return range(rank) >>> RANGE_BITS;
  }

  private int range(long rank) {
    return scoresCycles ? byteAt(3 * boards + rank) : 0;
  }

  private int moves(long rank) {
    return byteAt(2 * boards + rank);
  }

  private int byteAt(long at) {
    return chunks[(int) (at >>> CHUNK_BITS)].get((int) at & (CHUNK_BYTES - 1)) & 0xFF;
  }
}
