package org.awale.referee.submission.detect;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reduces a source file to its code, without comments and white space. */
final class BareCode {
  private static final Predicate<String> SLASH_COMMENTS =
      endingIn(
          "java|c|cc|cpp|cxx|h|hh|hpp|hxx|cs|go|rs|js|mjs|cjs|ts|kt|scala|php|swift|zig|d|dart");
  private static final Predicate<String> HASH_COMMENTS = endingIn("py|pyx|rb|pl|nim|jl|r|ex");

  private final String source;
  private final StringBuilder code = new StringBuilder();
  private int at;

  private BareCode(String source) {
    this.source = source;
    this.at = source.startsWith("\uFEFF") ? 1 : 0;
  }

  /** In a language whose comments are not known here, only the white space goes. */
  static String of(String path, String source) {
    BareCode bare = new BareCode(source);
    if (SLASH_COMMENTS.test(path)) {
      bare.scan("//");
    } else if (HASH_COMMENTS.test(path)) {
      bare.scan("#");
    } else {
      bare.keepUpTo(source.length());
    }
    return bare.code.toString();
  }

  /** Scans by hand, since a long string would overflow the stack of a regular expression. */
  private void scan(String lineComment) {
    boolean hasBlockComments = lineComment.equals("//");
    boolean startsLine = true;
    while (at < source.length()) {
      char next = source.charAt(at);
      if (source.startsWith(lineComment, at)) {
        skipLine();
      } else if (hasBlockComments && source.startsWith("/*", at)) {
        at = endOf("*/", at + 2);
      } else if (source.startsWith("\"\"\"", at) || source.startsWith("'''", at)) {
        int end = endOf(source.substring(at, at + 3), at + 3);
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
    while (at < source.length() && !isLineEnd(source.charAt(at))) {
      at++;
    }
  }

  private int endOf(String closer, int from) {
    int found = source.indexOf(closer, from);
    return found < 0 ? source.length() : found + closer.length();
  }

  /** A quote that is not closed, such as the one in 1'000, hides no more than its line. */
  private int endOfString(char quote) {
    int end = at + 1;
    while (end < source.length() && !isLineEnd(source.charAt(end))) {
      char next = source.charAt(end);
      end += next == '\\' ? 2 : 1;
      if (next == quote) {
        break;
      }
    }
    return Math.min(end, source.length());
  }

  private void keepUpTo(int end) {
    for (; at < end; at++) {
      if (source.charAt(at) > ' ') {
        code.append(source.charAt(at));
      }
    }
  }

  private static boolean isLineEnd(char character) {
    return character == '\n' || character == '\r';
  }

  private static Predicate<String> endingIn(String extensions) {
    return Pattern.compile("(?i).*\\.(" + extensions + ")").asMatchPredicate();
  }
}
