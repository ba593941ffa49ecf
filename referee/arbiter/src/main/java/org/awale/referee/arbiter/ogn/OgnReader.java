package org.awale.referee.arbiter.ogn;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.awale.referee.arbiter.rules.Position;
import org.awale.referee.arbiter.rules.Rules;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;

/**
 * Reads games in Oware Game Notation one by one, so a file may be of any length. Tags, move numbers
 * and the result are optional. Comments and capture marks are skipped, and so are variations unless
 * they are asked for.
 */
public final class OgnReader {
  static final int MAX_GAME_CHARACTERS = 2_000_000;
  static final int MAX_TAGS = 100;

  private static final String MARKS = ".\u2026+!?$,";

  private final Cursor in;
  private final boolean readsVariations;

  /** Makes a reader that skips whatever stands in parentheses. */
  public OgnReader(Reader in) {
    this(in, false);
  }

  private OgnReader(Reader in, boolean readsVariations) {
    this.in = new Cursor(in);
    this.readsVariations = readsVariations;
  }

  public static OgnReader withVariations(Reader in) {
    return new OgnReader(in, true);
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
    List<Variation> variations = new ArrayList<>();
    String result = "";
    while (result.isEmpty() && !isAtEndOfGame()) {
      result = readPart(0, moves, variations, 0);
      skipAsides(!readsVariations || !result.isEmpty());
    }
    return Optional.of(new OgnGame(line, tags, moves.toString(), List.copyOf(variations), result));
  }

  private boolean isAtEndOfGame() throws IOException {
    return in.peek() == Cursor.END || in.peek() == '[';
  }

  /** Adds a variation or a word to the line that begins at a ply. Returns a result, or else "". */
  private String readPart(int ply, StringBuilder moves, List<Variation> variations, int depth)
      throws IOException {
    if (in.peek() != '(') {
      return readToken(moves);
    }
    Variation variation = readVariation(ply + Math.max(0, moves.length() - 1), depth + 1);
    if (variation.moves().isEmpty()) {
      variations.addAll(variation.variations());
    } else {
      variations.add(variation);
    }
    return "";
  }

  private Variation readVariation(int ply, int depth) throws IOException {
    checkNesting(depth);
    long opened = in.line();
    in.take();
    StringBuilder moves = new StringBuilder();
    List<Variation> variations = new ArrayList<>();
    for (skipAsides(); !in.takeIf(')'); skipAsides()) {
      if (isAtEndOfGame()) {
        throw unclosed("variation", ')', opened);
      }
      readPart(ply, moves, variations, depth);
    }
    return new Variation(ply, moves.toString(), variations);
  }

  private void checkNesting(int depth) {
    if (depth > GameTree.MAX_NESTING) {
      throw GameTree.nestedTooDeep().at("line " + in.line());
    }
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
    skipAsides(!readsVariations);
  }

  private void skipAsides(boolean variationsToo) throws IOException {
    String openers = variationsToo ? "{;(" : "{;";
    int depth = 0;
    long opened = 0;
    for (in.skipSpace(); depth > 0 || openers.indexOf(in.peek()) >= 0; in.skipSpace()) {
      opened = depth == 0 ? in.line() : opened;
      switch (in.take()) {
        case '{' -> skipComment();
        case ';' -> in.takeWhile(c -> c != '\n' && c != '\r');
        case '(' -> depth++;
        case ')' -> depth--;
        case Cursor.END -> throw unclosed("variation", ')', opened);
        default -> {}
      }
      checkNesting(depth);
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
