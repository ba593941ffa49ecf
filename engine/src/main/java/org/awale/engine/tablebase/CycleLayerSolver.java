package org.awale.engine.tablebase;

/**
 * Solves a layer of few seeds, in which best play often cycles, by the real rule of repetition. It
 * solves two games: one whose captures lead to proved bounds, and one whose captures lead to
 * estimates.
 */
final class CycleLayerSolver implements SolvedLayer {
  /** With more seeds, one side can nearly always force a capture that is as good as any cycle. */
  static final int MAX_SEEDS = 10;

  private final int seeds;
  private final CycleBounds proved;
  private final CycleBounds estimated;
  private final byte[] estimates;

  CycleLayerSolver(Tablebase smaller) {
    MoveGraph graph = new MoveGraph(smaller);
    seeds = graph.seeds();
    proved = new CycleBounds(graph, graph.exits(TableEntry::upper), graph.exits(TableEntry::lower));
    MoveGraph.Exits exits = graph.exits(TableEntry::estimate);
    estimated = new CycleBounds(graph, exits, exits);
    CycleSearch search = new CycleSearch(graph, exits, estimated);
    estimates = new byte[graph.size()];
    for (int board = 0; board < graph.size(); board++) {
      estimates[board] = (byte) search.estimate(board);
    }
  }

  @Override
  public char value(long rank) {
    int board = (int) rank;
    return TableEntry.stored(
        (seeds + proved.lower(board)) / 2, (seeds - proved.upper(board)) / 2, estimates[board]);
  }

  @Override
  public byte moves(long rank) {
    int board = (int) rank;
    return Layer.packMoves(proved.securingPit(board), estimated.securingPit(board));
  }

  @Override
  public byte range(long rank) {
    int board = (int) rank;
    return Layer.packRange(
        estimates[board] - estimated.lower(board), estimated.upper(board) - estimates[board]);
  }
}
