package org.awale.engine.tablebase;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.awale.engine.board.Board;
import org.awale.engine.board.Row;

/** The quiet moves between the boards of a small layer. A board is its rank. */
final class MoveGraph {
  /** The value of a move that does not exist. */
  static final byte NONE = -Board.SEEDS;

  private final Tablebase smaller;
  private final Boards boards;
  private final int[] firstMoves;
  private final int[] targets;
  private final byte[] pits;
  private final byte[] rowLeads;

  /** The best way out of the layer from each board: a capture, or the end of the game. */
  static final class Exits {
    final byte[] values;
    final byte[] pits;

    private Exits(int boards) {
      values = new byte[boards];
      pits = new byte[boards];
    }
  }

  /** The layer that comes after a table. Its boards must have more seeds than end the game. */
  MoveGraph(Tablebase smaller) {
    this.smaller = smaller;
    boards = new Boards(smaller.maxSeeds() + 1);
    int size = (int) boards.count();
    firstMoves = new int[size + 1];
    targets = new int[size * Row.PITS];
    pits = new byte[targets.length];
    rowLeads = new byte[size];
    Boards.Cursor cursor = boards.cursor();
    for (int board = 0; board < size; board++) {
      cursor.moveTo(board);
      rowLeads[board] = (byte) (Row.sum(cursor.own) - Row.sum(cursor.opp));
      firstMoves[board + 1] = listQuietMoves(cursor.own, cursor.opp, firstMoves[board]);
    }
  }

  int seeds() {
    return boards.seeds();
  }

  int size() {
    return rowLeads.length;
  }

  /** A board's quiet moves are numbered from this, up to the first move of the next board. */
  int firstMove(int board) {
    return firstMoves[board];
  }

  int target(int move) {
    return targets[move];
  }

  byte pit(int move) {
    return pits[move];
  }

  /** The mover's row less the other: what the mover nets if the game ends on this board. */
  int rowLead(int board) {
    return rowLeads[board];
  }

  /** The exits, given how to read the opponent's value from the entry that a capture leads to. */
  Exits exits(IntUnaryOperator valueOfEntry) {
    Exits exits = new Exits(size());
    Arrays.fill(exits.pits, (byte) RetrogradeState.NO_MOVE);
    Boards.Cursor cursor = boards.cursor();
    for (int board = 0; board < size(); board++) {
      cursor.moveTo(board);
      int moves = Board.legalMoves(cursor.own, cursor.opp);
      exits.values[board] = moves == 0 ? rowLeads[board] : NONE;
      for (; moves != 0; moves &= moves - 1) {
        int pit = Integer.numberOfTrailingZeros(moves);
        int value = valueOfCapture(cursor.own, cursor.opp, pit, valueOfEntry);
        if (value > exits.values[board]) {
          exits.values[board] = (byte) value;
          exits.pits[board] = (byte) pit;
        }
      }
    }
    return exits;
  }

  private int valueOfCapture(long own, long opp, int pit, IntUnaryOperator valueOfEntry) {
    long sown = Board.sowOpp(own, opp, pit);
    long nextOwn = Board.afterCapture(own, sown, pit);
    return nextOwn == sown
        ? NONE
        : Row.sum(sown - nextOwn)
            - valueOfEntry.applyAsInt(smaller.probe(nextOwn, Board.sowOwn(own, pit)));
  }

  private int listQuietMoves(long own, long opp, int first) {
    int next = first;
    for (int moves = Board.legalMoves(own, opp); moves != 0; moves &= moves - 1) {
      int pit = Integer.numberOfTrailingZeros(moves);
      if (Board.captured(own, opp, pit) == 0) {
        pits[next] = (byte) pit;
        targets[next++] =
            (int) Ranking.rank(seeds(), Board.sowOpp(own, opp, pit), Board.sowOwn(own, pit));
      }
    }
    return next;
  }
}
