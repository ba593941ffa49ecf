package org.awale.engine.board;

import java.util.List;
import java.util.stream.IntStream;

/** What sowing one of the mover's pits would do. */
public record Sowing(Position from, int pit) {
  public static List<Sowing> legal(Position from) {
    return IntStream.range(0, Row.PITS)
        .filter(from::isLegal)
        .mapToObj(pit -> new Sowing(from, pit))
        .toList();
  }

  public static List<Sowing> captures(Position from) {
    return legal(from).stream().filter(sowing -> sowing.captured() > 0).toList();
  }

  public char letter() {
    return from.side().letter(pit);
  }

  public int seeds() {
    return Row.seeds(from.own(), pit);
  }

  public Position after() {
    return from.play(pit);
  }

  /** The opposing pit of the last seed, or a negative number if that lands at home. */
  public int target() {
    return Board.lastPit(pit, seeds()) - Row.PITS;
  }

  public char lastLetter() {
    return letterOfSeed(seeds());
  }

  public int captured() {
    return from.captured(pit);
  }

  /** The seeds in the opposing pit of the last seed, before any capture. */
  public int seedsInTarget() {
    return Row.seeds(sown(), target());
  }

  /** Whether it reaches for the whole row, whatever the rules make of that. */
  public boolean isGrandSlam() {
    return target() >= 0 && GrandSlam.CAPTURES.afterCapture(from.own(), sown(), pit) == 0;
  }

  /** The letters of the pits that get a seed, in order. A lap names a pit again. */
  public String sownLetters() {
    StringBuilder pits = new StringBuilder();
    for (int seed = 1; seed <= seeds(); seed++) {
      pits.append(letterOfSeed(seed));
    }
    return pits.toString();
  }

  /** The opposing pits that it captures, as a set with bit n for pit n. */
  public int capturedPits() {
    return Row.pitSet(Row.occupied(sown() - after().own()));
  }

  /** Their letters, from that of the last seed backwards. */
  public String capturedLetters() {
    int captured = capturedPits();
    StringBuilder pits = new StringBuilder();
    for (int opposing = Row.PITS - 1; opposing >= 0; opposing--) {
      if ((captured & (1 << opposing)) != 0) {
        pits.append(from.side().other().letter(opposing));
      }
    }
    return pits.toString();
  }

  private char letterOfSeed(int seed) {
    int reached = Board.lastPit(pit, seed);
    Side owner = reached < Row.PITS ? from.side() : from.side().other();
    return owner.letter(reached % Row.PITS);
  }

  private long sown() {
    return Board.sowOpp(from.own(), from.opp(), pit);
  }
}
