package org.awale.engine.explain;

import java.util.ArrayList;
import java.util.List;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.board.Side;
import org.awale.engine.board.Sowing;

/** Small phrases that the explanations share. */
final class Wording {
  private Wording() {}

  static String name(Side side) {
    return side == Side.SOUTH ? "South" : "North";
  }

  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The pits of a set, as in {@code A, C and F}. */
  static String pits(Side side, int pits) {
    List<String> letters = new ArrayList<>();
    for (int pit = 0; pit < Row.PITS; pit++) {
      if ((pits & (1 << pit)) != 0) {
        letters.add(String.valueOf(side.letter(pit)));
      }
    }
    int last = letters.size() - 1;
    return last < 1
        ? String.join("", letters)
        : String.join(", ", letters.subList(0, last)) + " and " + letters.get(last);
  }

  /** As in {@code 5 seeds from b and c}. */
  static String capture(Sowing sowing) {
    return count(sowing.captured(), "seed")
        + " from "
        + pits(sowing.from().side().other(), sowing.capturedPits());
  }

  /** The same board with the other side to move, which is how a player looks for threats. */
  static Position withOtherSideToMove(Position position) {
    return new Position(
        position.opp(),
        position.own(),
        position.oppStore(),
        position.ownStore(),
        position.side().other(),
        position.grandSlam());
  }
}
