package org.awale.referee.submission.detect;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.TreePaths;

/**
 * One path of a harness's {@code handIn}. A {@code *} stands for any part of one name. A file name
 * with one is also met by files in the folders below.
 */
public record WantedFile(String path) {
  private static final String ANY = "*";
  private static final String UNNAMED = "submission";

  /** A student's folder, the place in the harness that it takes, and how many names prove that. */
  record Move(String from, String to, int proof) {
    String of(String path) {
      return to + path.substring(from.length());
    }
  }

  static WantedFile parse(String typed) {
    String path = typed.strip().replace('\\', '/').replace("**/", "").replace("**", ANY);
    if (path.isEmpty() || path.startsWith("/") || List.of(path.split("/")).contains("..")) {
      throw new InputException(
          Text.quoted(typed)
              + " in \"handIn\" must be a path within the harness, as player.py is.");
    }
    return new WantedFile(TreePaths.safe(path.endsWith("/") ? path + ANY : path));
  }

  /** Tells whether the harness fixes the file's name. */
  boolean isNamed() {
    return !name().contains(ANY);
  }

  String name() {
    return TreePaths.nameOf(path);
  }

  /** Returns the name for a file that came with none of its own. */
  String nameForLoneFile() {
    return name().replace(ANY, UNNAMED);
  }

  boolean hasEndingOf(String fileName) {
    return !ending(name()).isEmpty() && ending(name()).equals(ending(fileName));
  }

  /** Tells whether a file has the name, in any case and with any course site's number. */
  boolean isCalled(String fileName) {
    if (isNamed()) {
      return name().equalsIgnoreCase(fileName)
          || name().equalsIgnoreCase(SiteNames.withoutNumber(fileName));
    }
    return fits(name(), fileName) && (hasEndingOf(fileName) || !FileKinds.isDocument(fileName));
  }

  /** Tells whether a file at a path in the harness is the wanted one. */
  boolean isMetBy(String placed) {
    List<String> wanted = foldersOf(path);
    List<String> folders = foldersOf(placed);
    return (isNamed() ? folders.size() == wanted.size() : folders.size() >= wanted.size())
        && (isNamed()
            ? name().equals(TreePaths.nameOf(placed))
            : isCalled(TreePaths.nameOf(placed)))
        && allFit(wanted, folders);
  }

  /**
   * Returns how the folders around a student's file line up with the wanted ones. Without a name in
   * common, the file's own folder takes the place of the innermost.
   */
  Move moveFor(String file) {
    List<String> wanted = foldersOf(path);
    List<String> folders = foldersOf(file);
    for (int count = Math.min(wanted.size(), folders.size()); count > 0; count--) {
      List<String> inner = wanted.subList(wanted.size() - count, wanted.size());
      int proof = (int) inner.stream().filter(name -> !name.equals(ANY)).count();
      int last = folders.size() - count;
      for (int start = last; proof > 0 && start >= (isNamed() ? last : 0); start--) {
        if (allFit(inner, folders.subList(start, folders.size()))) {
          return new Move(
              joined(folders.subList(0, start)),
              joined(wanted.subList(0, wanted.size() - count)).replace(ANY, UNNAMED),
              proof);
        }
      }
    }
    String from = TreePaths.folderOf(file);
    String own =
        Optional.of(TreePaths.folderName(from)).filter(it -> it.matches("\\w+")).orElse(UNNAMED);
    return new Move(from, TreePaths.folderOf(path).replace(ANY, own), 0);
  }

  private static boolean allFit(List<String> patterns, List<String> names) {
    for (int i = 0; i < patterns.size(); i++) {
      if (!fits(patterns.get(i), names.get(i))) {
        return false;
      }
    }
    return true;
  }

  private static boolean fits(String pattern, String name) {
    return FilenameUtils.wildcardMatch(name, pattern, IOCase.SENSITIVE);
  }

  private static String ending(String name) {
    return name.substring(FileKinds.stem(name).length()).toLowerCase(Locale.ROOT);
  }

  private static List<String> foldersOf(String path) {
    String folder = TreePaths.folderOf(path);
    return folder.isEmpty() ? List.of() : List.of(folder.split("/"));
  }

  private static String joined(List<String> folders) {
    return folders.isEmpty() ? "" : String.join("/", folders) + "/";
  }
}
