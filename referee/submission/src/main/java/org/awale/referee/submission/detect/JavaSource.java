package org.awale.referee.submission.detect;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.submission.archive.TreePaths;

/** Reads a Java file's package and class name. */
final class JavaSource {
  private static final Pattern PACKAGE =
      Pattern.compile("(?m)^[ \\t]*package +([\\w.\\P{ASCII}]+) *;");
  private static final Pattern PUBLIC_CLASS =
      Pattern.compile("(?m)^public +(?:final +)?class +([\\w\\P{ASCII}]+)");

  private static final Pattern TYPE =
      Pattern.compile("(?m)^(?:\\w+ +){0,3}(?:class|enum|record|interface) +([\\w\\P{ASCII}]+)");
  private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");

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

  /** A class that is not public, such as CodinGame's Player, may lie in a file of any name. */
  static String mainClass(String path, String source) {
    String named = className(path, source);
    String inPackage = named.substring(0, named.lastIndexOf('.') + 1);
    Matcher main = MAIN.matcher(source);
    List<MatchResult> types = TYPE.matcher(source).results().toList();
    if (!main.find() || types.stream().anyMatch(type -> named.equals(inPackage + type.group(1)))) {
      return named;
    }
    return types.stream()
        .filter(type -> type.start() < main.start())
        .reduce((earlier, later) -> later)
        .map(type -> inPackage + type.group(1))
        .orElse(named);
  }
}
