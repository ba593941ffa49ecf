package org.awale.referee.submission.detect;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.Comments;

/** The languages that need no engine.json. */
enum Language {
  PYTHON("Python", "py", "(?m)^if\\b.*\\b__name__\\b"),
  JAVA("Java", "java", "\\bvoid\\s+main\\s*\\("),
  C("C", "c", "(?m)(\\b(int|void)\\s+|^)main\\s*\\("),
  CPP("C++", "cpp|cc|cxx", "\\b(int|auto|signed|int32_t)\\s+main\\s*\\(");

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
    return (this == PYTHON ? Comments.PYTHON : Comments.C).removedFrom(source);
  }

  boolean hasMain(String code) {
    return main.matcher(code).find();
  }

  String title() {
    return title;
  }
}
