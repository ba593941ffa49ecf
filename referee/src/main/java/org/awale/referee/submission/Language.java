package org.awale.referee.submission;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.awale.referee.text.Windows;

/** The languages that need no engine.json. */
enum Language {
  PYTHON("Python", "py", "(?m)^if\\b.*\\b__name__\\b"),
  JAVA("Java", "java", "\\bvoid\\s+main\\s*\\("),
  C("C", "c", "(?m)(\\b(int|void)\\s+|^)main\\s*\\("),
  CPP("C++", "cpp|cc|cxx", "\\b(int|auto|signed|int32_t)\\s+main\\s*\\(");

  private static final String CLASSES = ".classes";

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

  Recipe nativeRecipe(NativeProgram program) {
    // MinGW does not always have the name cc.
    String cc = Windows.isHost() ? "gcc" : "cc";
    return program.recipe(title, this == C ? cc : "c++");
  }

  static Recipe pythonRecipe(String main) {
    return new Recipe(PYTHON.title, List.of(), List.of("python3", "./" + main));
  }

  /** Only what the main class uses is compiled, so that old copies and unit tests do no harm. */
  static Recipe javaRecipe(String mainClass, String main) {
    List<String> build = new ArrayList<>(List.of(javaTool("javac")));
    build.addAll(List.of("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none"));
    build.addAll(List.of("-encoding", "UTF-8", "-Xmaxerrs", "20", "-Xprefer:source"));
    build.addAll(List.of("-cp", ".", "-d", CLASSES, "./" + main));
    String classPath = CLASSES + File.pathSeparator + ".";
    return new Recipe(
        JAVA.title,
        build,
        List.of(javaTool("java"), "-XX:+UseSerialGC", "-cp", classPath, mainClass));
  }
}
