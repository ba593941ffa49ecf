package org.awale.referee.submission.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.awale.referee.arbiter.text.Folders;

/** A folder or a single file on the disk. */
public record LocalUpload(Path source) implements Upload {
  @Override
  public void forEachFile(Visitor visitor) throws IOException {

    if (Files.isDirectory(source)) {
      Quota folders = new Quota(FileTreeReader.MAX_MIB, FileTreeReader.MAX_FILES);
      visitFolder(source, "", visitor, folders);
    } else {
      visitFile(source, Upload.neutralName(Folders.nameOf(source)), visitor);
    }
  }

  @Override
  public String place() {
    return source.toString();
  }

  /** Links are left out: one could lead to any file of the teacher's. */
  private static void visitFolder(Path folder, String prefix, Visitor visitor, Quota folders)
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
      if (isFolder && holdsResults(child)) {
        visitor.leaveOut(name + "/", "holds the results of a match");
      } else if (isFolder) {
        folders.countFile();
        visitFolder(child, TreePaths.safe(name) + "/", visitor, folders);
      } else if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)) {
        visitFile(child, TreePaths.safe(name), visitor);
      } else {
        visitor.leaveOut(name, Files.isSymbolicLink(child) ? LeftOut.LINK : "is no ordinary file");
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
