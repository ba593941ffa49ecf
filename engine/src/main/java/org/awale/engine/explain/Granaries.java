package org.awale.engine.explain;

import java.util.ArrayList;
import java.util.List;
import org.awale.engine.board.Board;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.board.Sowing;

/** Describes the pits that sow a full lap, and where they reach. */
final class Granaries {
  static final int LAP = 12;
  private static final int GROWING = 9;

  private Granaries() {}

  static List<String> describe(Position position) {
    List<String> sentences = new ArrayList<>();
    for (Position view : List.of(position, Wording.withOtherSideToMove(position))) {
      for (int pit = 0; pit < Row.PITS; pit++) {
        Sowing sowing = new Sowing(view, pit);
        String owner = Wording.name(view.side()) + "'s " + sowing.letter();
        if (sowing.seeds() >= LAP) {
          sentences.add(owner + " is a granary of " + sowing.seeds() + " seeds. " + reach(sowing));
        } else if (sowing.seeds() >= GROWING) {
          String missing = Wording.count(LAP - sowing.seeds(), "seed");
          sentences.add(owner + " is " + missing + " short of a granary.");
        }
      }
    }
    return sentences.isEmpty() ? List.of("None: no pit holds 12 seeds or more.") : sentences;
  }

  private static String reach(Sowing sowing) {
    String landing = "Its last seed lands in " + sowing.lastLetter();
    if (sowing.target() < 0) {
      int more = 1;
      while (Board.lastPit(sowing.pit(), sowing.seeds() + more) < Row.PITS) {
        more++;
      }
      return landing + ", at home; it needs " + more + " more to end in the other row.";
    }
    if (!sowing.from().isLegal(sowing.pit())) {
      return landing + ", but that would be a grand slam, which is forbidden.";
    }
    if (sowing.captured() > 0) {
      return landing + " and takes " + Wording.capture(sowing) + ".";
    }
    if (sowing.isGrandSlam()) {
      return landing + ", but that would be a grand slam, which captures nothing.";
    }
    return landing + ", which would then hold " + sowing.seedsInTarget() + ": too many to capture.";
  }
}
