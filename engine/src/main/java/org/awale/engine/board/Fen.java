package org.awale.engine.board;

import java.util.Arrays;

/** Reads and writes positions as 12 pits, two stores and the side to move. */
public final class Fen {
  private static final int COUNTS = 14;

  private Fen() {}

  /** Reads a position of the usual game. */
  public static Position parse(String fen) {
    return parse(fen, Rules.AWALE);
  }

  /**
   * Reads a position of a game under some rules.
   *
   * @throws NotationException if the text is not one
   */
  public static Position parse(String fen, Rules rules) {
    String[] fields = fen.strip().split("-", -1);
    if (fields.length != COUNTS + 1) {
      throw new NotationException(
          "a FEN has 15 fields (12 pits, 2 stores, S or N) as in "
              + rules.start()
              + ", but this one has "
              + fields.length);
    }
    int[] counts = new int[COUNTS];
    int total = 0;
    for (int field = 0; field < COUNTS; field++) {
      counts[field] = count(fields[field], field, rules);
      total += counts[field];
    }
    if (total != rules.seeds()) {
      throw new NotationException(
          "the counts of a FEN must add up to " + rules.seeds() + ", not " + total + hint(total));
    }
    long south = Row.of(counts);
    long north = Row.of(Arrays.copyOfRange(counts, Row.PITS, 2 * Row.PITS));
    return switch (fields[COUNTS]) {
      case "S" -> new Position(south, north, counts[12], counts[13], Side.SOUTH, rules.grandSlam());
      case "N" -> new Position(north, south, counts[13], counts[12], Side.NORTH, rules.grandSlam());
      default -> throw new NotationException("a FEN must end with the side to move, S or N");
    };
  }

  public static String format(Position position) {
    StringBuilder fen = new StringBuilder();
    for (Side side : Side.values()) {
      for (int pit = 0; pit < Row.PITS; pit++) {
        fen.append(Row.seeds(position.row(side), pit)).append('-');
      }
    }
    fen.append(position.store(Side.SOUTH)).append('-');
    fen.append(position.store(Side.NORTH)).append('-');
    return fen.append(position.side() == Side.SOUTH ? 'S' : 'N').toString();
  }

  private static String hint(int total) {
    int perPit = total / (2 * Row.PITS);
    boolean isOfOtherRules =
        total % (2 * Row.PITS) == 0
            && perPit >= HouseRule.SEEDS_PER_PIT.min()
            && perPit <= HouseRule.SEEDS_PER_PIT.max();
    return isOfOtherRules ? ", which needs the rule seedsPerPit=" + perPit : "";
  }

  private static int count(String text, int field, Rules rules) {
    if (!text.matches("[0-9]{1,2}")) {
      throw new NotationException(
          "field " + (field + 1) + " of the FEN must be a number from 0 to " + rules.seeds());
    }
    return Integer.parseInt(text);
  }
}
