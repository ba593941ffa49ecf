package org.awale.engine.cli;

import java.nio.file.Files;
import java.nio.file.Path;

/** Bad usage or input, for exit status 2. The message names the cause and the fix. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }

  UsageException(String message, Throwable cause) {
    super(message, cause);
  }

  static void requireNoFolder(String name, Path file) {
    if (Files.isDirectory(file)) {
      throw new UsageException(name + " names the folder " + file + "; name a file");
    }
  }

  static void requireRange(String name, long value, long min, long max) {
    if (value < min || value > max) {
      throw new UsageException(name + " must be from " + min + " to " + max + ", not " + value);
    }
  }
}
