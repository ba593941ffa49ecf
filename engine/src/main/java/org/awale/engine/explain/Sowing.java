package org.awale.engine.explain;

import java.util.List;
import java.util.stream.IntStream;
import org.awale.engine.board.Board;
import org.awale.engine.board.GrandSlam;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;

/** What sowing one of the mover's pits would do. */
record Sowing(Position from, int pit) {
  static List<Sowing> legal(Position from) {
    return IntStream.range(0, Row.PITS)
        .filter(from::isLegal)
        .mapToObj(pit -> new Sowing(from, pit))
        .toList();
  }

  static List<Sowing> captures(Position from) {
    return legal(from).stream().filter(sowing -> sowing.captured() > 0).toList();
  }

  char letter() {
    return from.side().letter(pit);
  }

  int seeds() {
    return Row.seeds(from.own(), pit);
  }

  Position after() {
    return from.play(pit);
  }

  /** The opposing pit of the last seed, or a negative number if that lands at home. */
  int target() {
    return Board.lastPit(pit, seeds()) - Row.PITS;
  }

  char lastLetter() {
    return target() < 0
        ? from.side().letter(target() + Row.PITS)
        : from.side().other().letter(target());
  }

  int captured() {
    return from.captured(pit);
  }

  /** The seeds in the opposing pit of the last seed, before any capture. */
  int seedsInTarget() {
    return Row.seeds(sown(), target());
  }

  /** Whether it reaches for the whole row, whatever the rules make of that. */
  boolean isGrandSlam() {
    return target() >= 0 && GrandSlam.CAPTURES.afterCapture(from.own(), sown(), pit) == 0;
  }

  /** As in {@code 5 seeds from b and c}. */
  String captureText() {
    int pits = Row.pitSet(Row.occupied(sown() - after().own()));
    return Wording.count(captured(), "seed") + " from " + Wording.pits(from.side().other(), pits);
  }

  private long sown() {
    return Board.sowOpp(from.own(), from.opp(), pit);
  }
}
