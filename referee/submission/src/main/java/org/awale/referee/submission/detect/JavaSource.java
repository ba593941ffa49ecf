package org.awale.referee.submission.detect;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.submission.archive.TreePaths;

/** Reads a Java file's package and class name. */
final class JavaSource {
  private static final Pattern PACKAGE =
      Pattern.compile("(?m)^[ \\t]*package +([\\w.\\P{ASCII}]+) *;");
  private static final Pattern PUBLIC_CLASS =
      Pattern.compile("(?m)^public +(?:final +)?class +([\\w\\P{ASCII}]+)");

  private JavaSource() {}

  /** Returns the path that javac expects the file at, from the root of the sources. */
  static String expectedPath(String path, String source) {
    return className(path, source).replace('.', '/') + ".java";
  }

  static String className(String path, String source) {
    Matcher inPackage = PACKAGE.matcher(source);
    Matcher declared = PUBLIC_CLASS.matcher(source);
    return (inPackage.find() ? inPackage.group(1) + "." : "")
        + (declared.find()
            ? declared.group(1)
            : TreePaths.nameOf(path).replaceFirst("\\.java$", ""));
  }
}
