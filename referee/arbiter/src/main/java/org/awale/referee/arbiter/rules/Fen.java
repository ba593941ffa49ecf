package org.awale.referee.arbiter.rules;

import java.util.Arrays;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/** The notation of a position: the twelve pits, the two stores, and the side to move. */
public final class Fen {
  private static final int FIELDS = Position.PITS + 3;

  private Fen() {}

  public static Position parse(String fen) {
    String[] fields = fen.strip().split("-", FIELDS + 1);
    if (fields.length != FIELDS) {
      throw refusal(fen, "it needs 12 pits, 2 stores and S or N, as in " + Position.STARTPOS);
    }
    byte[] counts = new byte[FIELDS - 1];
    int total = 0;
    for (int i = 0; i < counts.length; i++) {
      if (!isCount(fields[i])) {
        throw refusal(fen, Text.quoted(fields[i]) + " is not a count of seeds");
      }
      counts[i] = Byte.parseByte(fields[i]);
      total += counts[i];
    }
    if (total % Position.PITS != 0
        || total < Rules.FEWEST_SEEDS_PER_PIT * Position.PITS
        || total > Rules.MOST_SEEDS_PER_PIT * Position.PITS) {
      throw refusal(
          fen, "its seeds add up to " + total + ", not 48, nor to the 36, 60 or 72 of house rules");
    }
    Side mover =
        switch (fields[FIELDS - 1]) {
          case "S", "s" -> Side.SOUTH;
          case "N", "n" -> Side.NORTH;
          default -> throw refusal(fen, "it must end with the side to move, S or N");
        };
    Score stores = new Score(counts[Position.PITS], counts[Position.PITS + 1]);
    return new Position(Arrays.copyOf(counts, Position.PITS), stores, mover);
  }

  /**
   * A count has one or two digits. A regular expression would be most of the time of an openings
   * file.
   */
  private static boolean isCount(String field) {
    int length = field.length();
    return (length == 1 || length == 2)
        && isDigit(field.charAt(0))
        && isDigit(field.charAt(length - 1));
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static String format(Position position) {
    StringBuilder fen = new StringBuilder();
    for (int pit = 0; pit < Position.PITS; pit++) {
      fen.append(position.seeds(pit)).append('-');
    }
    return fen.append(position.stores())
        .append(position.mover() == Side.SOUTH ? "-S" : "-N")
        .toString();
  }

  private static InputException refusal(String fen, String cause) {
    return new InputException(Text.quoted(fen) + " is not a FEN: " + cause + ".");
  }
}
