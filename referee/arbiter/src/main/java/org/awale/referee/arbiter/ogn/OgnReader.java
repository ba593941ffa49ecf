package org.awale.referee.arbiter.ogn;

import java.io.IOException;
import java.io.Reader;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/**
 * Reads games in Oware Game Notation one by one, so a file may be of any length. Tags, move numbers
 * and the result are optional. Comments, variations and capture marks are skipped.
 */
public final class OgnReader {
  static final int MAX_GAME_CHARACTERS = 2_000_000;
  static final int MAX_TAGS = 100;
  static final int MAX_NESTING = 100;

  private static final String MARKS = ".\u2026+!?$,";

  private final Cursor in;

  public OgnReader(Reader in) {
    this.in = new Cursor(in);
  }

  /** Returns the next game. Text that is not OGN raises an {@link InputException} with its line. */
  public Optional<OgnGame> next() throws IOException {
    in.startGame();
    skipAsides();
    if (in.peek() == Cursor.END) {
      return Optional.empty();
    }
    long line = in.line();
    Map<String, String> tags = readTags();
    StringBuilder moves = new StringBuilder();
    String result = "";
    while (result.isEmpty() && in.peek() != Cursor.END && in.peek() != '[') {
      result = readToken(moves);
      skipAsides();
    }
    return Optional.of(new OgnGame(line, tags, moves.toString(), result));
  }

  private Map<String, String> readTags() throws IOException {
    Map<String, String> tags = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    while (in.takeIf('[')) {
      in.skipSpace();
      String name = in.takeWhile(c -> Character.isLetterOrDigit(c) || c == '_');
      if (tags.put(name, readTagValue(name)) != null) {
        throw in.refusal(
            "the tag " + Text.quoted(name) + " comes twice. End a game without moves with *.");
      }
      if (tags.size() > MAX_TAGS) {
        throw in.refusal("a game has more than the limit of " + MAX_TAGS + " tags.");
      }
      skipAsides();
    }
    return Collections.unmodifiableMap(tags);
  }

  private String readTagValue(String name) throws IOException {
    in.takeWhile(c -> c == '\t' || Character.isSpaceChar(c));
    if (name.isEmpty() || !in.takeIf('"')) {
      throw badTag(name);
    }
    StringBuilder value = new StringBuilder();
    while (!in.takeIf('"')) {
      if (in.peek() == Cursor.END || in.peek() == '\n' || in.peek() == '\r') {
        throw badTag(name);
      }
      int c = in.take();
      boolean escapes = c == '\\' && (in.peek() == '"' || in.peek() == '\\');
      value.append((char) (escapes ? in.take() : c));
    }
    in.takeWhile(c -> c == '\t' || Character.isSpaceChar(c));
    if (!in.takeIf(']')) {
      throw badTag(name);
    }
    return value.toString();
  }

  private InputException badTag(String name) {
    return in.refusal(
        "the tag "
            + Text.quoted(name)
            + " is broken. Write it on one line with straight quotes, as in [South \"Ama\"].");
  }

  /** Reads a word of the moves. Returns the game's result if that is what it was, or else "". */
  private String readToken(StringBuilder moves) throws IOException {
    if (in.takeIf('*')) {
      return Tags.NO_RESULT;
    }
    if (isDigit(in.peek())) {
      String number = in.takeWhile(OgnReader::isDigit);
      return in.takeIf('-') ? number + "-" + in.takeWhile(OgnReader::isDigit) : "";
    }
    if (MARKS.indexOf(in.peek()) >= 0) {
      if (in.take() != '.') {
        in.takeWhile(OgnReader::isDigit);
      }
      return "";
    }
    moves.append(readMoves());
    if (moves.length() > Rules.HIGHEST_MAX_PLIES) {
      throw in.refusal("a game is longer than the limit of 10,000 moves.");
    }
    return "";
  }

  private String readMoves() throws IOException {
    String word = in.takeWhile(Character::isLetter);
    if (word.isEmpty() || !word.chars().allMatch(c -> Position.LETTERS.indexOf(c) >= 0)) {
      String text = word + in.takeWhile(c -> !Character.isWhitespace(c));
      throw in.refusal(
          Text.quoted(text)
              + " is not a move. A move is a letter from A to F or a to f; put other text in { }.");
    }
    return word;
  }

  private void skipAsides() throws IOException {
    int depth = 0;
    long opened = 0;
    for (in.skipSpace(); depth > 0 || "{;(".indexOf(in.peek()) >= 0; in.skipSpace()) {
      opened = depth == 0 ? in.line() : opened;
      switch (in.take()) {
        case '{' -> skipComment();
        case ';' -> in.takeWhile(c -> c != '\n' && c != '\r');
        case '(' -> depth++;
        case ')' -> depth--;
        case Cursor.END -> throw unclosed("variation", ')', opened);
        default -> {}
      }
      if (depth > MAX_NESTING) {
        throw in.refusal("variations are nested deeper than the limit of " + MAX_NESTING + ".");
      }
    }
  }

  private void skipComment() throws IOException {
    long opened = in.line();
    in.takeWhile(c -> c != '}');
    if (!in.takeIf('}')) {
      throw unclosed("comment", '}', opened);
    }
  }

  private static InputException unclosed(String what, char closer, long line) {
    return new InputException("a " + what + " never ends. Close it with " + closer + ".")
        .at("line " + line);
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
