package org.awale.referee.submission.detect;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.awale.referee.submission.archive.Content;

/**
 * Reduces a source file to its code, without comments and white space. All that it looks for is
 * ASCII, so it works on the bytes, and keeps letters apart in any encoding.
 */
final class BareCode {
  private static final Predicate<String> SLASH_COMMENTS =
      endingIn(
          "java|c|cc|cpp|cxx|h|hh|hpp|hxx|cs|go|rs|js|mjs|cjs|ts|kt|scala|php|swift|zig|d|dart");
  private static final Predicate<String> HASH_COMMENTS = endingIn("py|pyx|rb|pl|nim|jl|r|ex");

  private final Content source;
  private final byte[] code;
  private int size;
  private int at;

  private BareCode(Content source) {
    this.source = source;
    this.code = new byte[source.size()];
    this.at = source.startsWith(ByteOrderMark.UTF_8.getBytes()) ? ByteOrderMark.UTF_8.length() : 0;
  }

  /** In a language whose comments are not known here, only the white space goes. */
  static Content of(String path, Content source) {
    BareCode bare = new BareCode(source);
    if (SLASH_COMMENTS.test(path)) {
      bare.scan("//");
    } else if (HASH_COMMENTS.test(path)) {
      bare.scan("#");
    } else {
      bare.keepUpTo(source.size());
    }
    return new Content(Arrays.copyOf(bare.code, bare.size));
  }

  /** Scans by hand, since a long string would overflow the stack of a regular expression. */
  private void scan(String lineComment) {
    boolean hasBlockComments = lineComment.equals("//");
    boolean startsLine = true;
    while (at < source.size()) {
      int next = source.byteAt(at);
      if (source.hasAt(at, lineComment)) {
        skipLine();
      } else if (hasBlockComments && source.hasAt(at, "/*")) {
        at = endOf("*/", at + 2);
      } else if (source.hasAt(at, "\"\"\"") || source.hasAt(at, "'''")) {
        int end = endOf(Character.toString(next).repeat(3), at + 3);
        // A string on lines of its own is Python's other kind of comment.
        if (startsLine && !hasBlockComments) {
          at = end;
        } else {
          keepUpTo(end);
        }
      } else {
        keepUpTo(next == '"' || next == '\'' ? endOfString(next) : at + 1);
      }
      startsLine = isLineEnd(next) || (startsLine && next <= ' ');
    }
  }

  private void skipLine() {
    while (at < source.size() && !isLineEnd(source.byteAt(at))) {
      at++;
    }
  }

  private int endOf(String closer, int from) {
    int found = source.indexOf(closer, from);
    return found < 0 ? source.size() : found + closer.length();
  }

  /** A quote that is not closed, such as the one in 1'000, hides no more than its line. */
  private int endOfString(int quote) {
    int end = at + 1;
    while (end < source.size() && !isLineEnd(source.byteAt(end))) {
      int next = source.byteAt(end);
      end += next == '\\' ? 2 : 1;
      if (next == quote) {
        break;
      }
    }
    return Math.min(end, source.size());
  }

  private void keepUpTo(int end) {
    for (; at < end; at++) {
      if (source.byteAt(at) > ' ') {
        code[size++] = (byte) source.byteAt(at);
      }
    }
  }

  private static boolean isLineEnd(int character) {
    return character == '\n' || character == '\r';
  }

  private static Predicate<String> endingIn(String extensions) {
    return Pattern.compile("(?i).*\\.(" + extensions + ")").asMatchPredicate();
  }
}
