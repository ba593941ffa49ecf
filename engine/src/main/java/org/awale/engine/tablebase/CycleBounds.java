package org.awale.engine.tablebase;

import java.util.Arrays;

/**
 * Bounds a layer's values under the real rule, by which the first repeated board pays each side its
 * row. A side secures a value if it can force an exit worth that much, or keep every cycle to
 * boards that pay that much. This is a co-Büchi game, which is solved by two steps in turn: spread
 * what is secured back over the moves, and add what staying on good boards secures.
 */
final class CycleBounds {
  private final MoveGraph graph;
  private final MoveGraph.Exits atWorst;
  private final byte[] atBest;
  private final byte[] lower;
  private final byte[] upper;
  private final byte[] securingPits;

  /** Solves the layer, given the least and the most that the exits are worth. */
  CycleBounds(MoveGraph graph, MoveGraph.Exits atWorst, MoveGraph.Exits atBest) {
    this.graph = graph;
    this.atWorst = atWorst;
    this.atBest = atBest.values;
    lower = filled(-graph.seeds() - 1); // so that every board is raised once, and gets a move
    upper = filled(graph.seeds());
    securingPits = filled(RetrogradeState.NO_MOVE);
    do {
      spread();
    } while (addCycles());
  }

  int lower(int board) {
    return lower[board];
  }

  int upper(int board) {
    return upper[board];
  }

  /** Played at every turn, these moves secure the lower bound. */
  int securingPit(int board) {
    return securingPits[board];
  }

  private void spread() {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int board = 0; board < graph.size(); board++) {
        if (lower[board] < upper[board]) {
          int low = best(board, atWorst.values, upper);
          changed |= narrow(board, low, best(board, atBest, lower), upper);
        }
      }
    }
  }

  /** Starts from the most that each board's own rows would pay, and drops what cannot be kept. */
  private boolean addCycles() {
    byte[] low = upper.clone();
    byte[] high = lower.clone();
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int board = 0; board < graph.size(); board++) {
        if (lower[board] < upper[board]) {
          int paid = graph.rowLead(board);
          int kept = Math.max(lower[board], Math.min(paid, best(board, atWorst.values, high)));
          int held = Math.min(upper[board], Math.max(paid, best(board, atBest, low)));
          changed |= kept < low[board] || held > high[board];
          low[board] = (byte) Math.min(low[board], kept);
          high[board] = (byte) Math.max(high[board], held);
        }
      }
    }
    boolean narrowed = false;
    for (int board = 0; board < graph.size(); board++) {
      narrowed |= narrow(board, low[board], high[board], high);
    }
    return narrowed;
  }

  /** A move is chosen only when the bound rises, so it leads to a board that was no later. */
  private boolean narrow(int board, int low, int high, byte[] replies) {
    boolean changed = low > lower[board] || high < upper[board];
    if (low > lower[board]) {
      securingPits[board] = pitThatGets(low, board, replies);
      lower[board] = (byte) low;
    }
    upper[board] = (byte) Math.min(upper[board], high);
    return changed;
  }

  private int best(int board, byte[] exits, byte[] replies) {
    int best = exits[board];
    for (int move = graph.firstMove(board); move < graph.firstMove(board + 1); move++) {
      best = Math.max(best, -replies[graph.target(move)]);
    }
    return best;
  }

  private byte pitThatGets(int value, int board, byte[] replies) {
    if (atWorst.values[board] >= value) {
      return atWorst.pits[board];
    }
    int move = graph.firstMove(board);
    while (-replies[graph.target(move)] < value) {
      move++;
    }
    return graph.pit(move);
  }

  private byte[] filled(int value) {
    byte[] bytes = new byte[graph.size()];
    Arrays.fill(bytes, (byte) value);
    return bytes;
  }
}
