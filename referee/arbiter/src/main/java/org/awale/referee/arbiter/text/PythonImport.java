package org.awale.referee.arbiter.text;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One module that a Python source imports.
 *
 * @param level how many dots come before it; 0 for an absolute import
 * @param module with "/" for its dots; empty in {@code from . import x}
 * @param names what is taken from it, each of which may be a module too
 */
public record PythonImport(int level, String module, List<String> names) {
  private static final int MOST = 200;
  private static final int MOST_NAMES = 50;
  private static final String DOTTED = "[\\w.\\P{ASCII}]{1,250}+";
  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?m)(?:^|[;:])[ \\t]*+(?:from[ \\t]++("
              + DOTTED
              + ")[ \\t]++)?import\\b[ \\t]*+(\\([^()]{0,4000}+|[^;\\n]{1,4000}+)");
  private static final Pattern FIRST_WORD = Pattern.compile("(?:^|,)[\\s(]*+(" + DOTTED + ")");

  /** Finds the imports of a source. */
  public static List<PythonImport> in(String source) {
    String code = Comments.PYTHON.removedFrom(source).replace("\\\n", " ");
    return STATEMENT.matcher(code).results().flatMap(PythonImport::of).limit(MOST).toList();
  }

  /** Returns the first part of the module's name. */
  public String top() {
    return module.replaceFirst("/.*", "");
  }

  private static Stream<PythonImport> of(MatchResult statement) {
    List<String> names =
        FIRST_WORD
            .matcher(statement.group(2))
            .results()
            .limit(MOST_NAMES)
            .map(name -> name.group(1).replace('.', '/'))
            .toList();
    if (statement.group(1) == null) {
      return names.stream().map(name -> new PythonImport(0, name, List.of()));
    }
    String from = statement.group(1);
    String module = from.replaceFirst("^\\.+", "");
    return Stream.of(
        new PythonImport(from.length() - module.length(), module.replace('.', '/'), names));
  }
}
