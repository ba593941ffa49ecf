package org.awale.referee.submission;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** A folder or a single file on the disk. */
public record LocalUpload(Path source) implements Upload {
  @Override
  public void forEachFile(Visitor visitor) throws IOException {
    if (Files.isDirectory(source)) {
      visitFolder(source, "", visitor, new Quota(FileTreeReader.MAX_MIB, FileTreeReader.MAX_FILES));
    } else {
      // Course sites put the student's name into a single file's name.
      visitFile(source, "submission" + Submission.extensionOf(Folders.nameOf(source)), visitor);
    }
  }

  @Override
  public String place() {
    return source.toString();
  }

  /** Links are left out: one could lead to any file of the teacher's. */
  private static void visitFolder(Path folder, String prefix, Visitor visitor, Quota folders)
      throws IOException {
    for (Path child : Folders.list(folder)) {
      String path = Folders.safePath(prefix + Folders.nameOf(child));
      if (FileTreeReader.isClutter(path) || holdsResults(child)) {
        continue;
      }
      if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
        folders.countFile();
        visitFolder(child, path + "/", visitor, folders);
      } else if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
        visitFile(child, path, visitor);
      }
    }
  }

  private static void visitFile(Path file, String path, Visitor visitor) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      visitor.file(path, in);
    }
  }

  /** A match that is played in an engine's folder leaves its results there. */
  private static boolean holdsResults(Path folder) {
    return Files.exists(folder.resolve("tournament.db"));
  }
}
