package org.awale.referee.arbiter.player;

/** Walks through the words of a protocol line. */
final class Words {
  private final String line;
  private int next;

  Words(String line) {
    this(line, 0);
  }

  Words(String line, int start) {
    this.line = line;
    this.next = start;
  }

  /** Returns the next word, or "" at the end. */
  String next() {
    while (next < line.length() && line.charAt(next) <= ' ') {
      next++;
    }
    int start = next;
    while (next < line.length() && line.charAt(next) > ' ') {
      next++;
    }
    return line.substring(start, next);
  }

  /** Tells whether a stripped line starts with a word. */
  static boolean startsWith(String line, String word) {
    return line.startsWith(word)
        && (line.length() == word.length() || line.charAt(word.length()) <= ' ');
  }
}
