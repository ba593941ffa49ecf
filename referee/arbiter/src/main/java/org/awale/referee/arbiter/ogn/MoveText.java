package org.awale.referee.arbiter.ogn;

import org.awale.referee.arbiter.text.Text;

/** Lays out the moves and comments of a game in lines of under 80 characters. */
final class MoveText {
  private static final int LONGEST_LINE = 79;
  private static final int LONGEST_WORD = 70;

  private final StringBuilder text;
  private int lineStart;

  MoveText(StringBuilder text) {
    this.text = text;
    this.lineStart = text.length();
  }

  void move(int ply, char move, int captured) {
    int start = beginWord();
    if (ply % 2 == 0) {
      text.append(ply / 2 + 1).append(". ");
    }
    text.append(move);
    if (captured > 0) {
      text.append('+').append(captured);
    }
    wrapAt(start);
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
