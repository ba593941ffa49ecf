package org.awale.referee.tournament.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.tournament.model.RunFailure;

/**
 * Room for a copy of a database: a temporary folder that only this user can enter. It is made when
 * it is needed, and removed on closing, or else when the program ends.
 */
final class PrivateFolder implements AutoCloseable {
  private final Path parent = Path.of(System.getProperty("java.io.tmpdir"));
  private boolean needed;

  /** The folder comes last, since it must be empty to be removed. */
  private List<File> contents = List.of();

  /** Makes the folder, and returns where the copy goes. */
  Path create() throws IOException {
    needed = true;
    Path folder = Files.createTempDirectory(parent, "awale-read-");
    Path copy = folder.resolve("copy.db");
    List<File> files =
        Stream.of("", "-wal", "-shm", "-journal").map(ending -> new File(copy + ending)).toList();
    folder.toFile().deleteOnExit();
    files.forEach(File::deleteOnExit);
    contents = Stream.concat(files.stream(), Stream.of(folder.toFile())).toList();
    return copy;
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
    contents.forEach(File::delete);
  }
}
