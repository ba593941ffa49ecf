package org.awale.referee.player;

import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What an engine reports of its search. Parts that are missing or malformed are left out.
 *
 * @param depth 0 if it gave none
 * @param score hundredths of a seed for the mover, {@link #NO_SCORE}, or a forced result in n moves
 *     as ±({@link #MATE} − n)
 * @param pv the packed line that it expects
 * @param wdl null unless it gave odds, as it may under {@code UCI_ShowWDL}
 */
public record Info(int depth, int score, String pv, @Nullable Wdl wdl) {
  public static final int NO_SCORE = Integer.MIN_VALUE;
  public static final int MATE = 1_000_000;
  public static final Info NONE = new Info(0, NO_SCORE, "");

  private static final int LONGEST_MATE = 10_000;
  private static final int HIGHEST_ESTIMATE = MATE - LONGEST_MATE - 1;
  private static final Pattern MOVES = Pattern.compile("[A-Fa-f]+");

  public Info(int depth, int score, String pv) {
    this(depth, score, pv, null);
  }

  /** Reads any line that starts with {@code info}. */
  public static Info parse(String line) {
    Words words = new Words(line);
    int depth = 0;
    int score = NO_SCORE;
    StringBuilder pv = new StringBuilder();
    Wdl wdl = null;
    boolean inPv = false;
    for (String word = words.next();
        !word.isEmpty() && !word.equals("string");
        word = words.next()) {
      inPv = inPv && MOVES.matcher(word).matches();
      if (inPv) {
        pv.append(word);
      }
      switch (word) {
        case "depth" -> depth = Math.max(0, number(words.next(), LONGEST_MATE).orElse(0));
        case "cp" -> score = number(words.next(), HIGHEST_ESTIMATE).orElse(NO_SCORE);
        case "mate" -> score = mateScore(number(words.next(), LONGEST_MATE));
        case "wdl" -> wdl = wdl(words);
        case "pv" -> inPv = true;
        default -> {}
      }
    }
    return new Info(depth, score, pv.toString(), wdl);
  }

  /** Tells whether the score is a forced result. */
  public boolean isForced() {
    return score != NO_SCORE && Math.abs(score) > HIGHEST_ESTIMATE;
  }

  /**
   * Tells whether a line gives the exact score of the best move, and not just a bound on it,
   * without parsing all of it.
   */
  static boolean scoresBestLine(String line) {
    return line.contains(" score ")
        && !line.startsWith("info string")
        && !line.contains(" lowerbound")
        && !line.contains(" upperbound")
        && (!line.contains(" multipv ") || line.contains(" multipv 1 "));
  }

  /** Returns a score for people: seeds as "+0.35", a forced result as "-M4", or nothing. */
  public static String describe(int score) {
    if (score == NO_SCORE) {
      return "";
    }
    return Math.abs(score) > HIGHEST_ESTIMATE
        ? (score > 0 ? "+M" : "-M") + (MATE - Math.abs(score))
        : String.format(Locale.ROOT, "%+.2f", score / 100.0);
  }

  private static @Nullable Wdl wdl(Words words) {
    int[] odds = new int[3];
    for (int i = 0; i < odds.length; i++) {
      odds[i] = number(words.next(), MATE).orElse(-1);
      if (odds[i] < 0) {
        return null;
      }
    }
    return odds[0] + odds[1] + odds[2] == 0 ? null : new Wdl(odds[0], odds[1], odds[2]);
  }

  private static int mateScore(OptionalInt moves) {
    if (moves.isEmpty()) {
      return NO_SCORE;
    }
    return (moves.getAsInt() > 0 ? MATE : -MATE) - moves.getAsInt();
  }

  private static OptionalInt number(String word, int bound) {
    try {
      return OptionalInt.of((int) Math.max(-bound, Math.min(bound, Long.parseLong(word))));
    } catch (NumberFormatException e) {
      return OptionalInt.empty();
    }
  }
}
