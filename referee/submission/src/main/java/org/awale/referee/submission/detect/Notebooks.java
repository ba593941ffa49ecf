package org.awale.referee.submission.detect;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.text.PythonImport;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.Quota;
import org.awale.referee.submission.archive.TreePaths;

/** Lets notebooks stand for Python files: player.ipynb plays as player.py. */
public final class Notebooks {
  private static final String ENDING = ".ipynb";
  private static final String CHECKPOINTS = ".ipynb_checkpoints/";
  private static final Pattern PLACE =
      Pattern.compile("File \"([^\"\\n]+\\.py)\", line ([0-9]{1,9})");

  private static final int MOST_NESTED_IMPORTS = 4;

  private Notebooks() {}

  /**
   * Returns the files with the code in place of each notebook that gives a wanted path. A file that
   * is there stays, unless it is an untouched starter.
   */
  static FileTree asCode(FileTree tree, Predicate<String> wanted) {
    SortedMap<String, Content> files = new TreeMap<>(tree.files());
    boolean anyPlays = false;
    for (String path : notebooksIn(tree)) {
      FileTree code =
          Notebook.read(tree.content(path))
              .map(notebook -> notebook.files(FileKinds.stem(TreePaths.nameOf(path)) + ".py"))
              .map(FileTree::new)
              .orElseGet(() -> new FileTree(new TreeMap<>()))
              .under(TreePaths.folderOf(path))
              .only(
                  place ->
                      !files.containsKey(place)
                          || Starter.isUntouched(Objects.requireNonNull(files.get(place)).text()));
      if (code.paths().stream().anyMatch(wanted)) {
        files.putAll(code.files());
        files.remove(path);
        anyPlays = true;
      }
    }
    if (!anyPlays) {
      return tree;
    }
    FileTree code = new FileTree(files).only(path -> !path.contains(CHECKPOINTS));
    Quota.require(code);
    return code.withoutClashes();
  }

  /**
   * Does the same for the notebooks that the code imports or that an engine.json starts. Any other,
   * such as a report, stays a document.
   */
  static FileTree neededAsCode(FileTree tree) {
    FileTree code = tree;
    for (int round = 0; round < MOST_NESTED_IMPORTS && !notebooksIn(code).isEmpty(); round++) {
      FileTree before = code;
      Set<String> missing = new HashSet<>();
      before
          .files()
          .forEach(
              (path, content) ->
                  filesNamedIn(path, content)
                      .forEach(name -> missing.add(TreePaths.folderOf(path) + name)));
      missing.removeIf(
          path -> before.has(path) || before.hasFolder(path.replaceFirst("\\.py$", "/")));
      code = asCode(before, missing::contains);
      if (code.equals(before)) {
        break;
      }
    }
    return code;
  }

  /** Returns the path by which its author knows a file: that of its notebook, if it had one. */
  static String shownPath(String path, Content content) {
    return content.startsWith(Notebook.HEADING) ? path.replaceFirst("\\.py$", ENDING) : path;
  }

  /** Returns what rewrites a traceback, so that it names notebooks, cells and their own lines. */
  public static UnaryOperator<String> placesIn(FileTree files) {
    Map<String, List<Integer>> marksByName = new HashMap<>();
    files
        .only(path -> files.content(path).startsWith(Notebook.HEADING))
        .files()
        .forEach(
            (path, content) -> {
              List<String> lines = content.text().lines().toList();
              marksByName.put(
                  TreePaths.nameOf(path),
                  IntStream.rangeClosed(1, lines.size())
                      .filter(number -> lines.get(number - 1).startsWith(Notebook.CELL_MARK))
                      .boxed()
                      .toList());
            });
    return output ->
        PLACE
            .matcher(output)
            .replaceAll(place -> Matcher.quoteReplacement(inCell(place, marksByName)));
  }

  private static String inCell(MatchResult place, Map<String, List<Integer>> marksByName) {
    String path = place.group(1).replace('\\', '/');
    String name = TreePaths.nameOf(path);
    int line = Integer.parseInt(place.group(2));
    List<Integer> above =
        marksByName.getOrDefault(name, List.of()).stream().filter(mark -> mark < line).toList();
    return above.isEmpty() || path.matches("(?i).*/lib(64)?/(python|site-).*")
        ? place.group()
        : "File \"%s\", code cell %s, line %s"
            .formatted(
                name.replaceFirst("\\.py$", ENDING),
                above.size(),
                line - above.get(above.size() - 1));
  }

  private static List<String> notebooksIn(FileTree tree) {
    return tree.paths().stream()
        .filter(path -> path.endsWith(ENDING) && !path.contains(CHECKPOINTS))
        .toList();
  }

  private static List<String> filesNamedIn(String path, Content content) {
    if (FileKinds.isEngineJson(path)) {
      return Pattern.compile("\\w[\\w/-]{0,200}+\\.py\\b")
          .matcher(Source.excerpt(content.text()))
          .results()
          .map(MatchResult::group)
          .toList();
    }
    return !path.endsWith(".py") || path.contains(CHECKPOINTS)
        ? List.of()
        : PythonImport.in(Source.excerpt(content.text())).stream()
            .map(each -> each.module() + ".py")
            .toList();
  }
}
