package org.awale.engine.tablebase;

/**
 * Estimates the boards whose {@link CycleBounds} are far apart, by following every line from them
 * to its first repetition. The result holds for a board that a capture has just led to.
 */
final class CycleSearch {
  /** Bounds this close are left alone: their trees are huge. */
  private static final int NARROW = 2;

  /** With this few seeds, even those trees are small. */
  private static final int FEW_SEEDS = 4;

  private static final int MAX_NODES = 20_000;
  private static final int MAX_PLIES = 500;

  private final MoveGraph graph;
  private final byte[] exits;
  private final CycleBounds bounds;

  // Both have a row for each side, since a repetition needs the same side to move.
  private final boolean[][] onPath;
  private final byte[][] lastBestMoves;

  private int nodes;

  CycleSearch(MoveGraph graph, MoveGraph.Exits exits, CycleBounds bounds) {
    this.graph = graph;
    this.exits = exits.values;
    this.bounds = bounds;
    onPath = new boolean[2][graph.size()];
    lastBestMoves = new byte[2][graph.size()];
  }

  /**
   * The bound that is nearer to an even split, unless the search proves another value. Of the
   * boards that it can solve, nearly all have that one, as the weaker side finds a way to hold it.
   */
  int estimate(int board) {
    int low = bounds.lower(board);
    int high = bounds.upper(board);
    int value = Math.max(low, Math.min(high, 0));
    if (high - low > NARROW || graph.seeds() <= FEW_SEEDS) {
      while (value < high && search(board, value + 1)) {
        value++;
      }
      while (value > low && !search(board, value) && !isOverBudget()) {
        value--;
      }
    }
    return value;
  }

  private boolean search(int board, int goal) {
    nodes = 0;
    return gets(board, goal, 0);
  }

  private boolean isOverBudget() {
    return nodes > MAX_NODES;
  }

  /** The bounds hold whatever the path, since each board on it has bounds around the goal. */
  private boolean gets(int board, int goal, int ply) {
    if (onPath[ply & 1][board]) {
      return graph.rowLead(board) >= goal;
    }
    if (bounds.lower(board) >= goal || bounds.upper(board) < goal) {
      return bounds.lower(board) >= goal;
    }
    nodes += ply < MAX_PLIES ? 1 : MAX_NODES;
    onPath[ply & 1][board] = true;
    boolean gets = exits[board] >= goal || canRepeat(board, goal, ply);
    int first = graph.firstMove(board);
    int moves = graph.firstMove(board + 1) - first;
    for (int i = 0; i < moves && !gets && !isOverBudget(); i++) {
      int move = (lastBestMoves[ply & 1][board] + i) % moves;
      gets = !gets(graph.target(first + move), 1 - goal, ply + 1) && !isOverBudget();
      if (gets) {
        lastBestMoves[ply & 1][board] = (byte) move;
      }
    }
    onPath[ply & 1][board] = false;
    return gets;
  }

  private boolean canRepeat(int board, int goal, int ply) {
    for (int move = graph.firstMove(board); move < graph.firstMove(board + 1); move++) {
      int target = graph.target(move);
      if (onPath[~ply & 1][target] && -graph.rowLead(target) >= goal) {
        return true;
      }
    }
    return false;
  }
}
