package org.awale.referee.arbiter.ogn;

import org.awale.referee.arbiter.text.Text;

/** Lays out the moves, comments and variations of a game in lines of under 80 characters. */
final class MoveText {
  private static final int LONGEST_LINE = 79;
  private static final int LONGEST_WORD = 70;

  private final StringBuilder text;
  private int lineStart;
  private String opening = "";
  private boolean needsNumber;

  MoveText(StringBuilder text) {
    this.text = text;
    this.lineStart = text.length();
  }

  /** Returns a move with its number, as in "2. B" or "2... b". */
  static String numbered(int ply, char move) {
    return (ply / 2 + 1) + (ply % 2 == 0 ? ". " : "... ") + move;
  }

  void move(int ply, char move, int captured) {
    int start = beginWord();
    text.append(opening).append(needsNumber || ply % 2 == 0 ? numbered(ply, move) : move);
    opening = "";
    needsNumber = false;
    if (captured > 0) {
      text.append('+').append(captured);
    }
    wrapAt(start);
  }

  void beginVariation() {
    opening = "(";
    needsNumber = true;
  }

  void endVariation() {
    if (text.length() - lineStart == LONGEST_LINE) {
      lineStart = text.append('\n').length();
    }
    text.append(')');
    needsNumber = true;
  }

  void comment(String comment) {
    if (comment.isBlank()) {
      return;
    }
    // The notation has no escape for the brace that ends a comment.
    String plain = Text.printable(comment.replace('\n', ' ')).replace('}', ')').strip();
    if (plain.length() <= LONGEST_WORD && !plain.contains("  ")) {
      word("{ " + plain + " }");
      return;
    }
    word("{");
    for (String word : plain.split(" ", 0)) {
      if (!word.isEmpty()) {
        word(Text.shortened(word, LONGEST_WORD));
      }
    }
    word("}");
  }

  void word(String word) {
    int start = beginWord();
    text.append(word);
    wrapAt(start);
  }

  private int beginWord() {
    if (text.length() > lineStart) {
      text.append(' ');
    }
    return text.length();
  }

  private void wrapAt(int wordStart) {
    if (text.length() - lineStart > LONGEST_LINE) {
      text.setCharAt(wordStart - 1, '\n');
      lineStart = wordStart;
    }
  }
}
