package org.awale.referee.submission.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import org.awale.referee.submission.build.Submission;

/** A folder or a single file on the disk. */
public record LocalUpload(Path source) implements Upload {
  @Override
  public void forEachFile(Visitor visitor) throws IOException {
    forEachFile(visitor, (path, reason) -> {});
  }

  /** The same, and passes on each path that it leaves out, with the reason. */
  void forEachFile(Visitor visitor, BiConsumer<String, String> leftOut) throws IOException {
    if (Files.isDirectory(source)) {
      Quota folders = new Quota(FileTreeReader.MAX_MIB, FileTreeReader.MAX_FILES);
      visitFolder(source, "", visitor, leftOut, folders);
    } else {
      // Course sites put the student's name into a single file's name.
      String name = Folders.nameOf(source);
      String extension = Submission.extensionOf(name);
      visitFile(source, extension.isEmpty() ? name : "submission" + extension, visitor);
    }
  }

  @Override
  public String place() {
    return source.toString();
  }

  /** Links are left out: one could lead to any file of the teacher's. */
  private static void visitFolder(
      Path folder,
      String prefix,
      Visitor visitor,
      BiConsumer<String, String> leftOut,
      Quota folders)
      throws IOException {
    // The walk may end at a limit, and must have seen by then what kind of folder it is in.
    List<Path> children = new ArrayList<>(Folders.list(folder));
    children.sort(Comparator.comparing(child -> !child.endsWith(ToolFolders.VENV_MARK)));
    for (Path child : children) {
      String name = prefix + Folders.nameOf(child);
      boolean isFolder = Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS);
      if (visitor.skips(isFolder ? name + "/" : name)) {
        continue;
      }
      if (FileTreeReader.isClutter(name)) {
        leftOut.accept(isFolder ? name + "/" : name, LeftOut.CLUTTER);
      } else if (isFolder && holdsResults(child)) {
        leftOut.accept(name + "/", "holds the results of a match");
      } else if (isFolder) {
        folders.countFile();
        visitFolder(child, Folders.safePath(name) + "/", visitor, leftOut, folders);
      } else if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
        visitFile(child, Folders.safePath(name), visitor);
      } else {
        leftOut.accept(name, Files.isSymbolicLink(child) ? LeftOut.LINK : "is no ordinary file");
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
