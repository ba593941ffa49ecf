package org.awale.referee.arbiter.ogn;

import java.io.IOException;
import java.io.Reader;
import java.util.function.IntPredicate;
import org.awale.referee.arbiter.text.InputException;

/** A place in a stream of text, which knows its line and how much one game has taken up. */
final class Cursor {
  static final int END = -1;

  private final Reader in;
  private final char[] buffer = new char[8192];
  private int next;
  private int filled;
  private long line = 1;
  private int previous;
  private int takenByGame;

  Cursor(Reader in) {
    this.in = in;
  }

  int peek() throws IOException {
    if (next == filled) {
      next = 0;
      filled = Math.max(0, in.read(buffer));
    }
    return next == filled ? END : buffer[next];
  }

  int take() throws IOException {
    int taken = peek();
    if (taken == END) {
      return END;
    }
    if (++takenByGame > OgnReader.MAX_GAME_CHARACTERS) {
      throw refusal("a game is longer than the limit of 2,000,000 characters.");
    }
    if (taken == '\r' || (taken == '\n' && previous != '\r')) {
      line++;
    }
    next++;
    previous = taken;
    return taken;
  }

  boolean takeIf(char expected) throws IOException {
    return peek() == expected && take() == expected;
  }

  String takeWhile(IntPredicate wanted) throws IOException {
    StringBuilder text = new StringBuilder();
    while (peek() != END && wanted.test(peek())) {
      text.append((char) take());
    }
    return text.toString();
  }

  /** Skips white space, and the byte order marks that files bring along when they are joined. */
  void skipSpace() throws IOException {
    while (Character.isWhitespace(peek()) || Character.isSpaceChar(peek()) || peek() == '\uFEFF') {
      take();
    }
  }

  void startGame() {
    takenByGame = 0;
  }

  long line() {
    return line;
  }

  InputException refusal(String cause) {
    return new InputException(cause).at("line " + line);
  }
}
