package org.awale.referee.tournament.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.tournament.model.RunFailure;
import org.jspecify.annotations.Nullable;

/**
 * Room for a copy of a database: a temporary folder that only this user can enter. It is made when
 * it is needed, and removed on closing, or else when the program ends.
 */
final class PrivateFolder implements AutoCloseable {
  private final Path parent = Path.of(System.getProperty("java.io.tmpdir"));
  private boolean needed;

  private @Nullable File folder;
  private List<File> files = List.of();

  /** Makes the folder, and returns where the copy goes. */
  Path create() throws IOException {
    needed = true;
    folder = Files.createTempDirectory(parent, "awale-read-").toFile();
    Path copy = folder.toPath().resolve("copy.db");
    files =
        Stream.of("", "-wal", "-shm", "-journal").map(ending -> new File(copy + ending)).toList();
    folder.deleteOnExit();
    files.forEach(File::deleteOnExit);

    return copy;
  }

  /**
   * Removes the files' names. Unix keeps an open file until it is closed, and Windows keeps the
   * name too. The folder stays, so that nobody else can put a journal in its place.
   */
  void removeFiles() {
    files.forEach(File::delete);
  }

  boolean isNeeded() {
    return needed;
  }

  RunFailure noRoom(Path original, String reason, Exception cause) {
    return new RunFailure(
        "cannot read "
            + original
            + " without a temporary copy, and cannot write that in "
            + parent
            + ": "
            + reason
            + ". Make room there, or name another folder with JDK_JAVA_OPTIONS=-Djava.io.tmpdir=DIR.",
        cause);
  }

  @Override
  public void close() {
    removeFiles();
    if (folder != null) {
      folder.delete();
    }
  }
}
