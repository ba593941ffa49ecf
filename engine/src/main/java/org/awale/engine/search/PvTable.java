package org.awale.engine.search;

import org.awale.engine.board.Side;

/** The triangular table of principal variations: the best line found so far from each ply. */
final class PvTable {
  private final byte[][] lines = new byte[Scores.MAX_PLY + 1][Scores.MAX_PLY + 1];
  private final int[] lengths = new int[Scores.MAX_PLY + 1];

  void clear(int ply) {
    lengths[ply] = 0;
  }

  /** Makes a move, followed by the next ply's line, the best line of its ply. */
  void update(int ply, int pit) {
    lines[ply][0] = (byte) pit;
    System.arraycopy(lines[ply + 1], 0, lines[ply], 1, lengths[ply + 1]);
    lengths[ply] = lengths[ply + 1] + 1;
  }

  /** The root's line as packed moves. */
  String letters(Side mover) {
    char[] letters = new char[lengths[0]];
    for (int ply = 0; ply < letters.length; ply++) {
      letters[ply] = (ply % 2 == 0 ? mover : mover.other()).letter(lines[0][ply]);
    }
    return new String(letters);
  }
}
