package org.awale.referee.tournament.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.tournament.model.RunFailure;

/** Writes the files that a user names. */
public final class OutputFiles {
  private OutputFiles() {}

  /** Refuses a flag's file if it is a folder, or one of some files that must stay as they are. */
  public static void requireHarmless(String flag, Path file, List<Path> kept) {
    Destination destination = Destination.of(file);
    if (destination.isStdout()) {
      return;
    }
    if (Files.isDirectory(file)) {
      throw new InputException(flag + " names the folder " + file + ". Name a file.");
    }
    try {
      for (Path other : kept) {
        if (Files.exists(file) && Files.exists(other) && Files.isSameFile(file, other)) {
          throw new InputException(flag + " would overwrite " + other + ". Name another file.");
        }
      }
      // It may be another run's, or this run's that is yet to be made.
      if (destination.path().endsWith("tournament.db")
          || destination.path().endsWith("league.db")) {
        throw new InputException(flag + " would overwrite " + file + ". Name another file.");
      }
    } catch (IOException e) {
      throw failure(file, e);
    }
  }

  public static void write(Path file, byte[] content) {
    try {
      ExportFile.write(file, content);
    } catch (IOException e) {
      throw failure(file, e);
    }
  }

  public static RunFailure failure(Path file, IOException cause) {
    return new RunFailure(
        "cannot write "
            + (Destination.of(file).isStdout() ? "to stdout" : file)
            + ": "
            + TextFiles.reason(cause)
            + ".",
        cause);
  }
}
