package org.awale.referee.arbiter.rules;

import java.util.Locale;
import java.util.StringJoiner;

/** A position as a terminal shows it. */
public final class BoardText {
  private BoardText() {}

  public static String of(Position position) {
    StringJoiner north = new StringJoiner(" ");
    StringJoiner south = new StringJoiner(" ");
    for (int column = 0; column < Position.ROW; column++) {
      north.add(String.format(Locale.ROOT, "%2d", position.seeds(Position.PITS - 1 - column)));
      south.add(String.format(Locale.ROOT, "%2d", position.seeds(column)));
    }
    return " f  e  d  c  b  a\n"
        + (north + "   North has " + position.stores().north() + "\n")
        + (south + "   South has " + position.stores().south() + "\n")
        + " A  B  C  D  E  F\n";
  }
}
