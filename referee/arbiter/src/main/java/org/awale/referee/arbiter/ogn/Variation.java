package org.awale.referee.arbiter.ogn;

import java.util.Comparator;
import java.util.List;

/**
 * Moves that could have been played in place of a line's, which the rules have not judged yet.
 *
 * @param ply how many moves come before its first, counted from the start of the game
 * @param moves its packed moves
 * @param variations those that branch off from it, in the order of their plies
 */
public record Variation(int ply, String moves, List<Variation> variations) {
  public Variation {
    variations = inOrder(variations);
  }

  static List<Variation> inOrder(List<Variation> variations) {
    return variations.stream().sorted(Comparator.comparingInt(Variation::ply)).toList();
  }

  /** Returns how many moves of the game have been played at its end. */
  int endPly() {
    return ply + moves.length();
  }
}
