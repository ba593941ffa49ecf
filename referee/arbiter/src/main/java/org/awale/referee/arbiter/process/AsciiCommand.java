package org.awale.referee.arbiter.process;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Windows;

/**
 * Protects the non-ASCII characters of a command. Under the C locale, as in a cron job, Java would
 * pass each of them to the program as "?".
 */
public final class AsciiCommand {
  private AsciiCommand() {}

  /** Returns a command in ASCII that runs the given one, whatever the locale. */
  public static List<String> of(List<String> command) {
    String line = command.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
    if (US_ASCII.newEncoder().canEncode(line) || Windows.isHost()) {
      return command;
    }
    StringBuilder octal = new StringBuilder();
    for (byte part : line.getBytes(UTF_8)) {
      octal.append('\\').append(Integer.toOctalString(part & 0xff));
    }
    return List.of("sh", "-c", "eval \"exec $(printf '" + octal + "')\"");
  }
}
