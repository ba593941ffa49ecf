package org.awale.referee.submission;

import java.util.Arrays;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one source file shows of its part in a program. It is searched and not parsed, since it may
 * well not compile.
 *
 * @param hasMain whether it has a main function or, in Python, asks for its {@code __name__}
 * @param hasTopLevelCode whether it is Python that does more than define things
 * @param callsMain whether it calls another file's main function
 * @param hasUciok whether it has the protocol's {@code uciok}
 * @param references the words by which it may name other files
 */
record Source(
    String path,
    Language language,
    boolean hasMain,
    boolean hasTopLevelCode,
    boolean callsMain,
    boolean hasUciok,
    Set<String> references) {
  private static final Pattern ACTION =
      Pattern.compile("(?m)^(?:[\\w.]+\\(|(?:while|for|try|with|if|raise)\\b)");
  private static final Pattern CALL_OF_MAIN =
      Pattern.compile("\\.main\\s*\\(|(?m:^from .* import .*\\bmain\\b)");
  private static final Pattern DRIVER = Pattern.compile("\\bsubprocess\\.|\\bProcessBuilder\\b");
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^[ \\t]*+(?:from [\\w. ]+ import *\\([^()]*|(?:import|from) .*)");
  private static final Pattern INCLUDE = Pattern.compile("# *include *\"([^\"\\n]+)\"");
  private static final Pattern WORD = Pattern.compile("\\w+");

  static Source of(String path, Language language, String content) {
    String code = language.withoutComments(content);
    return new Source(
        path,
        language,
        language.hasMain(code),
        language == Language.PYTHON && ACTION.matcher(code).find(),
        CALL_OF_MAIN.matcher(code).find(),
        // A script that runs matches also contains uciok, because it waits for that line.
        code.contains("uciok") && !DRIVER.matcher(code).find(),
        references(language, code).collect(Collectors.toSet()));
  }

  /** Returns the name by which other files import or include this one. */
  String importName() {
    String name = FileTree.nameOf(path);
    if (language.isNative()) {
      return name;
    }
    return name.equals("__init__.py")
        ? FileTree.nameOf(FileTree.folderOf(path).replaceFirst("/$", ""))
        : name.substring(0, name.lastIndexOf('.'));
  }

  /** Returns how many folders lie between this file and another. */
  int distanceTo(Source other) {
    String[] mine = FileTree.folderOf(path).split("/", -1);
    String[] theirs = FileTree.folderOf(other.path).split("/", -1);
    int shared = Arrays.mismatch(mine, theirs);
    return shared < 0 ? 0 : mine.length + theirs.length - 2 * shared - 2;
  }

  private static Stream<String> references(Language language, String code) {
    return switch (language) {
      case PYTHON -> IMPORT.matcher(code).results().flatMap(line -> words(line.group()));
      case JAVA -> words(code);
      case C, CPP -> INCLUDE.matcher(code).results().map(line -> FileTree.nameOf(line.group(1)));
    };
  }

  private static Stream<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group);
  }
}
