package org.awale.referee.app.cli.terminal;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.tournament.output.Destination;
import org.jspecify.annotations.Nullable;

/** Keeps a command's messages apart from its results, which alone go to stdout. */
public final class Output {
  private static boolean isStdoutReserved;

  private Output() {}

  /** Tells the user something beside the results. */
  public static void say(String sentence) {
    System.err.println(Text.printableLines(sentence));
  }

  /** If a command's output file is stdout, sends all that the command prints besides to stderr. */
  public static void reserveStdoutFor(@Nullable Path... outputs) {
    long users =
        Stream.of(outputs).filter(file -> file != null && Destination.of(file).isStdout()).count();
    if (users > 1) {
      throw new InputException("two flags write to stdout. Give one of them a file.");
    }
    if (users == 1) {
      isStdoutReserved = true;
      System.setOut(System.err);
    }
  }

  public static boolean isStdoutReserved() {
    return isStdoutReserved;
  }

  /** Tells the user that something is wrong. */
  public static void complain(String message) {
    say("awale: " + message);
  }
}
