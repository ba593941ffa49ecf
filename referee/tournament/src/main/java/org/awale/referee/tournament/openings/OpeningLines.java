package org.awale.referee.tournament.openings;

import java.util.AbstractList;
import java.util.BitSet;
import java.util.RandomAccess;
import java.util.function.ObjIntConsumer;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.game.Opening;
import org.awale.referee.arbiter.rules.Fen;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.text.InputException;

/**
 * The openings of a text. A file may have millions and a run needs few, so the list keeps only
 * where each begins, and reads one again when it is asked for.
 */
final class OpeningLines extends AbstractList<Opening> implements RandomAccess {
  private static final Pattern MOVE_NUMBER = Pattern.compile("[0-9]{1,4}\\.+");

  private final String text;
  private final Position withoutFen;
  private final int[] starts;

  /** Reads all of a text once, and passes on each opening with the number of its line. */
  OpeningLines(String text, Position withoutFen, ObjIntConsumer<Opening> check) {
    this.text = text;
    this.withoutFen = withoutFen;
    BitSet found = new BitSet(text.length());
    int number = 0;
    for (int start = 0; start < text.length(); start = nextLine(start)) {
      number++;
      String content = content(start);
      try {
        if (!content.isEmpty()) {
          check.accept(parse(content), number);
          found.set(start);
        }
      } catch (InputException e) {
        throw e.at("line " + number);
      }
    }
    this.starts = found.stream().toArray();
  }

  @Override
  public Opening get(int index) {
    return parse(content(starts[index]));
  }

  @Override
  public int size() {
    return starts.length;
  }

  private int nextLine(int start) {
    int end = start;
    while (end < text.length() && !isLineEnd(text.charAt(end))) {
      end++;
    }
    return end + (text.startsWith("\r\n", end) ? 2 : 1);
  }

  /** Returns a line without its comment and the blanks around it. */
  private String content(int start) {
    int end = start;
    while (end < text.length() && !isLineEnd(text.charAt(end)) && text.charAt(end) != '#') {
      end++;
    }
    while (end > start && isBlank(text.charAt(end - 1))) {
      end--;
    }
    int first = start;
    while (first < end && isBlank(text.charAt(first))) {
      first++;
    }
    return text.substring(first, end);
  }

  private Opening parse(String content) {
    Position start = withoutFen;
    StringBuilder moves = new StringBuilder();
    int from = 0;
    while (from < content.length()) {
      int to = from;
      while (to < content.length() && !isSeparator(content.charAt(to))) {
        to++;
      }
      String word = content.substring(from, to);
      if (moves.isEmpty() && word.indexOf('-') >= 0) {
        start = Fen.parse(word);
      } else if (!isFiller(word)) {
        moves.append(word);
      }
      from = to + 1;
    }
    return new Opening(start, moves.toString());
  }

  private static boolean isFiller(String word) {
    return word.endsWith(".")
        ? MOVE_NUMBER.matcher(word).matches()
        : word.equals("startpos") || word.equals("moves") || word.equals("fen");
  }

  private static boolean isLineEnd(char c) {
    return c == '\n' || c == '\r';
  }

  private static boolean isBlank(char c) {
    return isSeparator(c) || Character.isWhitespace(c);
  }

  /** A comma, a semicolon, or what {@code \h} matches. A regular expression is too slow here. */
  private static boolean isSeparator(char c) {
    return c < 0x80
        ? c == ' ' || c == '\t' || c == ',' || c == ';'
        : c == 0x180e || Character.getType(c) == Character.SPACE_SEPARATOR;
  }
}
