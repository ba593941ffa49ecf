package org.awale.referee.arbiter.process;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Prepares a command for Windows, where a program gets one line and splits it itself. Java quotes
 * only spaces, and passes on a word that is in quotes already.
 */
final class WindowsCommand {
  private static final Pattern READ_BY_CMD =
      Pattern.compile("(?i)(.*\\\\)?cmd\\.exe|.*\\.(cmd|bat)");
  private static final Pattern SPECIAL_TO_CMD = Pattern.compile("[\\s\"&|<>^()]");

  private WindowsCommand() {}

  /** Windows would look for a relative program from the referee's folder, and only for an .exe. */
  static List<String> of(List<String> command, File dir) {
    String program = Programs.find(command.get(0), dir).map(Path::toString).orElse(command.get(0));
    return Stream.concat(
            Stream.of('"' + program + '"'),
            command.stream().skip(1).map(word -> argument(program, word)))
        .toList();
  }

  static String argument(String program, String word) {
    if (READ_BY_CMD.matcher(program).matches()) {
      return SPECIAL_TO_CMD.matcher(word).find() ? '"' + word + '"' : word;
    }
    // For the C runtime, backslashes escape only where a quote follows them.
    return word.contains("\"")
        ? '"' + word.replaceAll("(\\\\*)\"", "$1$1\\\\\"").replaceFirst("(\\\\+)\\z", "$1$1") + '"'
        : word;
  }
}
