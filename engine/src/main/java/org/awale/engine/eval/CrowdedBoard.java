package org.awale.engine.eval;

import org.awale.engine.board.Board;
import org.awale.engine.board.Row;

/**
 * The networks were trained on boards of at most {@link Board#SEEDS} seeds. A fuller board keeps
 * its pits, and counts as one of the first phase whose rows share that many seeds in the same
 * ratio.
 */
final class CrowdedBoard {

  private CrowdedBoard() {}

  /** The seeds that a row counts as, of some on the whole board. */
  static int rowSum(long row, int seeds) {
    return seeds <= Board.SEEDS ? Row.sum(row) : Row.sum(row) * Board.SEEDS / seeds;
  }
}
