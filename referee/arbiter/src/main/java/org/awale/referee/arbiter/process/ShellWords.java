package org.awale.referee.arbiter.process;

import java.util.ArrayList;
import java.util.List;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.Windows;

/**
 * Splits a command line into words as a POSIX shell would, but expands and runs nothing. On Windows
 * a backslash separates folders, so there it escapes nothing.
 */
public final class ShellWords {
  private static final String ESCAPED_IN_DOUBLE_QUOTES = "\"\\$`";
  private static final char UNQUOTED = 0;

  private ShellWords() {}

  public static List<String> split(String line) {
    return split(line, Windows.isHost());
  }

  static List<String> split(String line, boolean onWindows) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean inWord = false;
    char quote = UNQUOTED;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (quote == UNQUOTED && Character.isWhitespace(c)) {
        if (inWord) {
          words.add(word.toString());
          word.setLength(0);
        }
        inWord = false;
        continue;
      }
      inWord = true;
      if (c == '\\' && !onWindows && i + 1 < line.length() && escapes(quote, line.charAt(i + 1))) {
        word.append(line.charAt(++i));
      } else if (quote == UNQUOTED && (c == '"' || c == '\'')) {
        quote = c;
      } else if (quote != UNQUOTED && c == quote) {
        quote = UNQUOTED;
      } else {
        word.append(c);
      }
    }
    if (quote != UNQUOTED) {
      throw new InputException(
          "the command " + Text.quoted(line) + " lacks a closing " + quote + ".");
    }
    if (inWord) {
      words.add(word.toString());
    }
    return words;
  }

  /** Returns a word as this system's shell has to be given it. */
  public static String quote(String word) {
    return Windows.isHost() ? quoteForWindows(word) : quoteForPosix(word);
  }

  /** The Command Prompt knows only double quotes. */
  static String quoteForWindows(String word) {
    return word.matches("[A-Za-z0-9_+:./\\\\-]+")
        ? word
        : '"' + word.replace("\"", "\"'\"'\"") + '"';
  }

  public static String quoteForPosix(String word) {
    return word.matches("[A-Za-z0-9_@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  private static boolean escapes(char quote, char next) {
    return quote == UNQUOTED || (quote == '"' && ESCAPED_IN_DOUBLE_QUOTES.indexOf(next) >= 0);
  }
}
