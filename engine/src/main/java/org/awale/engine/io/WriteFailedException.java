package org.awale.engine.io;

import java.io.IOException;
import java.nio.file.Path;

/** Adds the file and the fix to a failed write, whose own message has only the system's reason. */
public final class WriteFailedException extends IOException {
  private static final long serialVersionUID = 1;

  public WriteFailedException(Path file, IOException cause) {
    super(
        "cannot write "
            + file
            + ": "
            + cause.getMessage()
            + ". When that is mended, the same command resumes",
        cause);
  }
}
