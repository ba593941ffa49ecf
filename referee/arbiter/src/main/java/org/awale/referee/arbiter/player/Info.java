package org.awale.referee.arbiter.player;

import java.math.BigDecimal;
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
 * @param nodes 0 if it gave none
 * @param wdl null unless it gave odds, as it may under {@code UCI_ShowWDL}
 * @param proved whether it says that the side which the score favours is sure to win
 */
public record Info(int depth, int score, String pv, long nodes, @Nullable Wdl wdl, boolean proved) {
  public static final int NO_SCORE = Integer.MIN_VALUE;
  public static final int MATE = 1_000_000;
  public static final Info NONE = new Info(0, NO_SCORE, "");

  private static final int LONGEST_MATE = 10_000;
  private static final int HIGHEST_ESTIMATE = MATE - LONGEST_MATE - 1;
  private static final String RANK = " multipv ";
  private static final Pattern MOVES = Pattern.compile("[A-Fa-f]+");

  public Info(int depth, int score, String pv) {
    this(depth, score, pv, 0, null, false);
  }

  /** Reads any line that starts with {@code info}. */
  public static Info parse(String line) {
    Words words = new Words(line);
    int depth = 0;
    int score = NO_SCORE;
    StringBuilder pv = new StringBuilder();
    long nodes = 0;
    boolean proved = false;
    Wdl wdl = null;
    boolean inPv = false;
    for (String word = words.next();
        !word.isEmpty() && !word.equals("string");
        word = words.next()) {
      inPv = inPv && isMoveList(word);
      if (inPv) {
        pv.append(word);
      }
      switch (word) {
        case "depth" -> depth = Math.max(0, number(words.next(), LONGEST_MATE).orElse(0));
        case "cp" -> score = number(words.next(), HIGHEST_ESTIMATE).orElse(NO_SCORE);
        case "mate" -> score = mateScore(number(words.next(), LONGEST_MATE));
        case "nodes" -> nodes = count(words.next());
        case "wdl" -> wdl = wdl(words);
        case "proved" -> proved = true;
        case "pv" -> inPv = true;
        default -> {}
      }
    }
    return new Info(
        depth, score, pv.toString(), nodes, wdl, proved && score != NO_SCORE && score != 0);
  }

  /** Returns a line's pv or, if that is no moves, the word in their place. */
  public static String pvAsWritten(String line) {
    String moves = parse(line).pv;
    if (!moves.isEmpty()) {
      return moves;
    }
    Words words = new Words(line);
    for (String word = words.next();
        !word.isEmpty() && !word.equals("string");
        word = words.next()) {
      if (word.equals("pv")) {
        String next = words.next();
        return next.equals("string") ? "" : next;
      }
    }
    return "";
  }

  public static boolean isMoveList(String word) {
    return MOVES.matcher(word).matches();
  }

  Info withPv(String moves) {
    return new Info(depth, score, moves, nodes, wdl, proved);
  }

  public boolean isForced() {
    return isForced(score);
  }

  /** Tells whether a score is a forced result. */
  public static boolean isForced(int score) {
    return score != NO_SCORE && Math.abs(score) > HIGHEST_ESTIMATE;
  }

  /** Tells whether a line gives an exact score, and not just a bound, without parsing all of it. */
  static boolean hasExactScore(String line) {
    return line.contains(" score ") && !isBound(line);
  }

  static boolean isBound(String line) {
    return line.contains(" lowerbound") || line.contains(" upperbound");
  }

  static boolean isAboutBestLine(String line) {
    return !line.startsWith("info string") && rank(line) == 1;
  }

  /** Returns a line's {@code multipv}: 1 if it has none, and less if that is no rank. */
  static int rank(String line) {
    int at = line.indexOf(RANK);
    return at < 0 ? 1 : number(new Words(line, at + RANK.length()).next(), MATE).orElse(0);
  }

  /** Returns a score for people: seeds as "+0.35", a forced result as "-M4", or nothing. */
  public static String describe(int score) {
    if (score == NO_SCORE) {
      return "";
    }
    return Math.abs(score) > HIGHEST_ESTIMATE
        ? (score > 0 ? "+M" : "-M") + (MATE - Math.abs(score))
        : (score >= 0 ? "+" : "") + BigDecimal.valueOf(score, 2);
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

  private static long count(String word) {
    try {
      return Math.max(0, Long.parseLong(word));
    } catch (NumberFormatException e) {
      return 0;
    }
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
