package org.awale.referee.submission;

import java.util.regex.Pattern;

/** Tells by their names the tests and old copies that students leave in what they hand in. */
final class AuxiliaryFiles {
  private static final Pattern FOLDER =
      Pattern.compile("(?i)(?<![^/])(old|backups?|bak|archive|tests?|CMakeFiles)(?=/)");
  private static final Pattern TEST =
      Pattern.compile("(tests?|test_.*|.*_tests?|Test[A-Z].*|.*Tests?)\\.\\w+");

  private AuxiliaryFiles() {}

  static boolean isTest(String path) {
    return TEST.matcher(Bundle.nameOf(path)).matches();
  }

  /** Counts the signs in a path, since a folder that wraps everything may have such a name too. */
  static long signs(String path) {
    return FOLDER.matcher(path).results().count() + (isTest(path) ? 1 : 0);
  }
}
