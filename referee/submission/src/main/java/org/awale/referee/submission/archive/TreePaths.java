package org.awale.referee.submission.archive;

import java.util.ArrayList;
import java.util.List;
import org.awale.referee.submission.detect.MainFile;

/** Arithmetic on the paths of a {@link FileTree}, in which a folder is "" or ends with "/". */
public final class TreePaths {
  private TreePaths() {}

  public static String parentOf(String folder) {
    return folder.isEmpty() ? "" : FileTree.folderOf(folder.substring(0, folder.length() - 1));
  }

  public static String folderName(String folder) {
    return folder.isEmpty() ? "" : FileTree.nameOf(folder.substring(0, folder.length() - 1));
  }

  /** Returns a folder and those above it, the nearest first. */
  public static List<String> upFrom(String folder) {
    List<String> folders = new ArrayList<>(List.of(folder));
    for (String at = folder; !at.isEmpty(); at = parentOf(at)) {
      folders.add(parentOf(at));
    }
    return folders;
  }

  /** Returns the deepest folder that holds both. */
  public static String commonFolder(String one, String other) {
    int shared = 0;
    while (shared < Math.min(one.length(), other.length())
        && one.charAt(shared) == other.charAt(shared)) {
      shared++;
    }
    return one.substring(0, one.lastIndexOf('/', shared - 1) + 1);
  }

  /** Returns the way from a folder to a path. It starts with a dot, so that it is never a flag. */
  public static String relative(String from, String path) {
    String common = commonFolder(from, path);
    String up = "../".repeat((int) MainFile.depth(from.substring(common.length())));
    return (up.isEmpty() ? "./" : up) + path.substring(common.length());
  }

  /** Returns where a relative path leads from a folder. */
  public static String resolve(String folder, String path) {
    return path.startsWith("../") && !folder.isEmpty()
        ? resolve(parentOf(folder), path.substring("../".length()))
        : folder + path;
  }
}
