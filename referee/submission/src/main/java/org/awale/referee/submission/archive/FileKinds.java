package org.awale.referee.submission.archive;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells by its name what a student's file is. */
public final class FileKinds {
  private static final Pattern CLUTTER =
      Pattern.compile(
          "__MACOSX|__pycache__|\\._.*|\\.(DS_Store|git|idea|vscode)|\\.?venv|Thumbs\\.db"
              + "|desktop\\.ini|Icon\r");
  private static final Pattern DOCUMENT =
      Pattern.compile(
          "(?i)readme(\\.txt)?|.*\\.(md|pdf|docx?|odt|rtf|pages|pptx?|html?|png|jpe?g|ipynb)");
  private static final Pattern ARCHIVE =
      Pattern.compile("(?i).*\\.(zip|7z|rar|tar|tgz|tbz2?|txz|tzst|gz|bz2|xz|zst)");
  private static final Set<String> MAKEFILES = Set.of("GNUmakefile", "makefile", "Makefile");

  private FileKinds() {}

  public static boolean isDocument(String path) {
    return DOCUMENT.matcher(FileTree.nameOf(path)).matches();
  }

  public static boolean isArchive(String path) {
    return ARCHIVE.matcher(FileTree.nameOf(path)).matches();
  }

  public static boolean isJar(String path) {
    return path.toLowerCase(Locale.ROOT).endsWith(".jar");
  }

  public static boolean isMakefile(String path) {
    return MAKEFILES.contains(FileTree.nameOf(path));
  }

  /** Returns the part of a path, up to a file or folder, that is clutter. */
  static Optional<String> clutterIn(String path) {
    int end = 0;
    for (String name : path.split("/", -1)) {
      end += name.length() + 1;
      if (CLUTTER.matcher(name).matches()) {
        return Optional.of(path.substring(0, Math.min(end, path.length())));
      }
    }
    return Optional.empty();
  }
}
