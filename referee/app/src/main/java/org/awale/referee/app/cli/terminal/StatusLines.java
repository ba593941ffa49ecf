package org.awale.referee.app.cli.terminal;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Draws how a test stands on a terminal, so that the next drawing can go over it. */
final class StatusLines {
  /** A line that wrapped could not be drawn over. */
  private static final String UNWRAPPED = "\033[?7l%s\033[?7h";

  /** The most whole clauses that fit 80 columns, and the rest. */
  private static final Pattern TOO_LONG = Pattern.compile("(?=.{80})(.{1,78},) (\\p{L}.*)");

  private static final String UP = "\033[A";

  private StatusLines() {}

  /** Returns one line or two. The cursor stays on the first. */
  static String of(String status) {
    Matcher parts = TOO_LONG.matcher(status);
    return UNWRAPPED.formatted(
        parts.matches() ? parts.group(1) + "\r\n" + parts.group(2) + UP : status);
  }
}
