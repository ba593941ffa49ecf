package org.awale.referee.submission.detect;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.submission.archive.FileTree;

/** Reads a Java file's package and class name. */
final class JavaSource {
  private static final Pattern PACKAGE =
      Pattern.compile("(?m)^[ \\t]*package +([\\w.\\x80-\\xff]+) *;");
  private static final Pattern PUBLIC_CLASS =
      Pattern.compile("(?m)^public +(?:final +)?class +([\\w\\x80-\\xff]+)");

  private JavaSource() {}

  /** Returns the path that javac expects the file at, from the root of the sources. */
  static String expectedPath(String path, String source) {
    return className(path, source).replace('.', '/') + ".java";
  }

  static String className(String path, String source) {
    Matcher inPackage = PACKAGE.matcher(source);
    Matcher declared = PUBLIC_CLASS.matcher(source);
    return (inPackage.find() ? SourceEncoding.text(inPackage.group(1)) + "." : "")
        + (declared.find()
            ? SourceEncoding.text(declared.group(1))
            : FileTree.nameOf(path).replaceFirst("\\.java$", ""));
  }
}
