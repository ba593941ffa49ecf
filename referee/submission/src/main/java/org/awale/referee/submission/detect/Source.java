package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.submission.archive.TreePaths;

/**
 * What one source file shows of its role in a program. The file is searched and not parsed, since
 * it may well not compile.
 *
 * @param hasMain whether the file has a main function or, in Python, asks for its {@code __name__}
 * @param hasTopLevelCode whether the file is Python that does more than define things
 * @param callsMain whether the file calls another file's main function
 * @param hasUciok whether the file has the protocol's {@code uciok}
 * @param references the words by which the file may name other files
 * @param pathLiterals the strings that look like the paths of files
 */
record Source(
    String path,
    Language language,
    boolean hasMain,
    boolean hasTopLevelCode,
    boolean callsMain,
    boolean hasUciok,
    Set<String> references,
    List<String> pathLiterals) {
  static final int MOST_LITERALS = 200;

  private static final int MOST_SEARCHED = 4 << 20;
  private static final Pattern STRING = Pattern.compile("\"([^\"\\n]*+)\"|'([^'\\n]*+)'");
  private static final Pattern PATH = Pattern.compile("\\.\\.|.*/.*|.+\\.[A-Za-z]\\w{0,7}");
  private static final Pattern ACTION =
      Pattern.compile("(?m)^(?:[\\w.]+\\(|(?:while|for|try|with|if|raise)\\b)");
  private static final Pattern CALL_OF_MAIN =
      Pattern.compile("\\.main\\s*\\(|(?m:^from \\S++ ++import .*\\bmain\\b)");
  private static final Pattern DRIVER = Pattern.compile("\\bsubprocess\\.|\\bProcessBuilder\\b");
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^[ \\t]*+(?:from [\\w. ]+ import *\\([^()]*|(?:import|from) .*)");
  private static final Pattern INCLUDE = Pattern.compile("# *include *\"([^\"\\n]+)\"");
  private static final Pattern WORD = Pattern.compile("\\w+");

  /** Takes the names by which the submission's files can be imported or included. */
  static Source of(String path, Language language, String text, Set<String> importNames) {
    String code = language.withoutComments(excerpt(text));
    return new Source(
        path,
        language,
        language.hasMain(code),
        language == Language.PYTHON && ACTION.matcher(code).find(),
        CALL_OF_MAIN.matcher(code).find(),
        // A script that runs matches also contains uciok, because it waits for that line.
        code.contains("uciok") && !DRIVER.matcher(code).find(),
        references(language, code).filter(importNames::contains).collect(Collectors.toSet()),
        pathLiterals(code));
  }

  /** Returns what is searched of a source. The middle of a huge one is a generated table. */
  static String excerpt(String text) {
    int half = MOST_SEARCHED / 2;
    return text.length() <= MOST_SEARCHED
        ? text
        : text.substring(0, half) + "\n" + text.substring(text.length() - half);
  }

  /** Returns the name by which other files import or include this one. */
  String importName() {
    return importName(path, language);
  }

  static String importName(String path, Language language) {
    String name = TreePaths.nameOf(path);
    if (language.isNative()) {
      return name;
    }
    return name.equals("__init__.py")
        ? TreePaths.nameOf(TreePaths.folderOf(path).replaceFirst("/$", ""))
        : name.substring(0, name.lastIndexOf('.'));
  }

  /** Returns how many folders lie between this file and another. */
  int distanceTo(Source other) {
    int shared = TreePaths.commonFolder(path, other.path).length();
    return TreePaths.depth(path.substring(shared)) + TreePaths.depth(other.path.substring(shared));
  }

  private static List<String> pathLiterals(String code) {
    return STRING
        .matcher(code)
        .results()
        .map(string -> Objects.requireNonNullElse(string.group(1), string.group(2)))
        .filter(text -> text.getBytes(UTF_8).length <= 100)
        .map(text -> text.replace("\\\\", "/"))
        .filter(PATH.asMatchPredicate())
        .map(text -> text.startsWith("./") ? text.substring(2) : text)
        .distinct()
        .limit(MOST_LITERALS)
        .toList();
  }

  private static Stream<String> references(Language language, String code) {
    return switch (language) {
      case PYTHON -> IMPORT.matcher(code).results().flatMap(line -> words(line.group()));
      case JAVA -> words(code);
      case C, CPP -> INCLUDE.matcher(code).results().map(line -> TreePaths.nameOf(line.group(1)));
    };
  }

  private static Stream<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group);
  }
}
