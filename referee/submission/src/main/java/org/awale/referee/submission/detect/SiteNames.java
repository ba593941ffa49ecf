package org.awale.referee.submission.detect;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/** Undoes the number that a course site or a browser adds to a name that it has seen before. */
final class SiteNames {
  private static final Pattern NUMBER =
      Pattern.compile("(?<=.)(?:-[0-9]{1,3}| ?\\([0-9]{1,3}\\)){1,5}(?=\\.\\w+$)");

  private SiteNames() {}

  static String withoutNumber(String name) {
    return NUMBER.matcher(name).replaceFirst("");
  }

  /**
   * Returns the name that a source must have to be of use, since Python imports no name with such a
   * number, and Java wants that of the public class.
   */
  private static String usable(FileTree tree, String path) {
    String name = TreePaths.nameOf(path);
    String plain = name.matches(".*\\.(py|java)") ? withoutNumber(name) : name;
    boolean hasLostName = !plain.equals(name) || name.equals("submission.java");
    return TreePaths.folderOf(path)
        + (hasLostName && name.endsWith(".java")
            ? TreePaths.nameOf(JavaSource.expectedPath(plain, tree.text(path)))
            : plain);
  }

  /** Returns the new path of each file. Files that would get the same one keep their own. */
  static SortedMap<String, String> restored(FileTree tree) {
    Map<String, List<String>> byNewPath =
        tree.paths().stream().collect(Collectors.groupingBy(path -> usable(tree, path)));
    SortedMap<String, String> paths = new TreeMap<>();
    byNewPath.forEach(
        (path, files) -> files.forEach(file -> paths.put(file, files.size() == 1 ? path : file)));
    return paths;
  }
}
