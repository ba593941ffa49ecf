package org.awale.referee.submission.detect;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The languages that need no engine.json. */
enum Language {
  PYTHON("Python", "py", "(?m)^if\\b.*\\b__name__\\b"),
  JAVA("Java", "java", "\\bvoid\\s+main\\s*\\("),
  C("C", "c", "(?m)(\\b(int|void)\\s+|^)main\\s*\\("),
  CPP("C++", "cpp|cc|cxx", "\\b(int|auto|signed|int32_t)\\s+main\\s*\\(");

  // The first group of each is a string, in which no comment begins.
  private static final Pattern PYTHON_COMMENT =
      Pattern.compile("(?s)\"\"\".*?(?:\"\"\"|\\z)|(\"[^\"\\n]*\"|'[^'\\n]*')|#[^\\n]*");
  private static final Pattern C_COMMENT =
      Pattern.compile("(?s)(\"[^\"\\n]*\")|/\\*.*?(?:\\*/|\\z)|//[^\\n]*");

  private final String title;
  private final Pattern file;
  private final Pattern main;

  Language(String title, String extensions, String main) {
    this.title = title;
    this.file = Pattern.compile(".*\\.(" + extensions + ")");
    this.main = Pattern.compile(main);
  }

  static Optional<Language> of(String path) {
    return Arrays.stream(values()).filter(each -> each.file.matcher(path).matches()).findFirst();
  }

  /** Returns a tool of the JDK that runs the referee. */
  static String javaTool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  boolean isNative() {
    return this == C || this == CPP;
  }

  String withoutComments(String source) {
    return (this == PYTHON ? PYTHON_COMMENT : C_COMMENT).matcher(source).replaceAll("$1");
  }

  boolean hasMain(String code) {
    return main.matcher(code).find();
  }

  String title() {
    return title;
  }
}
