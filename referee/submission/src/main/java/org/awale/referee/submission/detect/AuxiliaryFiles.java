package org.awale.referee.submission.detect;

import java.util.regex.Pattern;
import org.awale.referee.submission.archive.TreePaths;

/** Recognizes by their names the tests and old copies that students leave in what they hand in. */
public final class AuxiliaryFiles {
  private static final Pattern FOLDER =
      Pattern.compile(
          "(?i)(?<![^/])(old|backups?|bak|archive|tests?|CMakeFiles|\\.ipynb_checkpoints)(?=/)");
  private static final Pattern TEST =
      Pattern.compile("(tests?|test_.*|.*_tests?|Test[A-Z].*|.*Tests?)\\.\\w+");

  private AuxiliaryFiles() {}

  public static boolean isTest(String path) {
    return TEST.matcher(TreePaths.nameOf(path)).matches();
  }

  /**
   * Counts the names in a path that mark it as a test or an old copy. It is a count and not a flag,
   * because a folder that wraps the whole submission may have such a name too.
   */
  public static long markerCount(String path) {
    return FOLDER.matcher(path).results().count() + (isTest(path) ? 1 : 0);
  }
}
