package org.awale.engine.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import org.awale.engine.board.NotationException;
import org.awale.engine.tablebase.DamagedTableException;
import org.awale.engine.uci.OptionException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever a command throws into one message and an exit status. */
final class Failures {
  private Failures() {}

  static int ofArguments(ParameterException failure) {
    CommandLine command = failure.getCommandLine();
    Main.say(String.valueOf(failure.getMessage()));
    UnmatchedArgumentException.printSuggestions(failure, command.getErr());
    command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  static int ofRun(Exception failure) {
    if (failure instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
      return ofRun(unchecked.getCause());
    }
    if (failure instanceof Stdout.LostException) {
      return ExitCode.SOFTWARE;
    }
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof UsageException
        || failure instanceof OptionException
        || failure instanceof NotationException
        || failure instanceof DamagedTableException) {
      Main.say(message);
    } else if (failure instanceof NoSuchFileException) {
      Main.say(message + " does not exist; check the path");
    } else if (failure instanceof AccessDeniedException) {
      Main.say(message + " is not accessible; check its permissions");
    } else if (failure instanceof FileAlreadyExistsException) {
      Main.say(message + " is in the way; move it, or choose another path");
    } else {
      Main.say(failure instanceof IOException ? message : "internal error: " + failure);
      return ExitCode.SOFTWARE;
    }
    return ExitCode.USAGE;
  }
}
