package org.awale.referee.submission.detect;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/**
 * Where a submission's engine is, and how to build and start it.
 *
 * @param main the path, in what was handed in, of the file that says how to run it
 * @param alternatives the other files there that looked like an engine
 * @param idle the files there that do not play, each with the reason
 * @param western the sources there that play as if they were saved in Windows-1252
 */
public record DetectedEngine(
    BuildPlan plan,
    String main,
    List<String> alternatives,
    Map<String, String> idle,
    List<String> western) {
  private static final String JAR = "jar";

  /** Finds the submission's main file, or throws with the reason why there is none or several. */
  public static DetectedEngine of(FileTree tree) {
    return of(tree, new MainFileFinder(tree), "");
  }

  /** Takes a prefix for the paths in messages, such as their archive's name. */
  static DetectedEngine of(FileTree tree, MainFileFinder finder, String prefix) {
    List<String> found = finder.likeliest();
    if (found.size() > 1) {
      throw severalEngines(
          found.stream()
              .map(path -> prefix + Notebooks.shownPath(path, tree.content(path)))
              .toList());
    }
    if (found.isEmpty()) {
      throw noEngine(tree.under(prefix).paths());
    }
    String main = found.get(0);
    BuildPlan plan = withProtocol(plan(tree, finder.sources(), main), tree, main);
    plan.files().withoutClashes();
    List<String> alternatives = finder.alternativesTo(main);
    Map<String, String> idle = IdleFiles.of(tree, finder.sources(), plan, main, alternatives);
    List<String> western =
        tree.paths().stream()
            .filter(path -> !idle.containsKey(path))
            .filter(path -> SourceEncoding.isTakenForWestern(path, tree.content(path)))
            // A student's own build gets its sources unconverted.
            .filter(path -> !plan.files().files().containsValue(tree.content(path)))
            .toList();
    return new DetectedEngine(plan, main, alternatives, idle, western);
  }

  static InputException severalEngines(List<String> candidates) {
    return new InputException(
        "it has several engines: "
            + listed(candidates)
            + ". Keep one, or add an engine.json that says which to run.");
  }

  static InputException noEngine(List<String> paths) {
    String found = paths.isEmpty() ? "it is empty." : "it has only " + listed(paths) + ".";
    if (paths.stream().anyMatch(path -> path.endsWith(".ipynb"))) {
      found += " A notebook plays only if its file is whole, and has cells with Python code.";
    } else if (paths.stream().anyMatch(FileKinds::isEngineJson)) {
      found += " For a program of another kind, its engine.json needs a \"command\".";
    } else if (!paths.isEmpty() && paths.stream().allMatch(FileKinds::isDocument)) {
      found += " A document cannot play, and no program came with it.";
    }
    return new InputException(
        found
            + " Hand in a folder or a zip with engine.py, Engine.java, engine.c, a jar with a"
            + " Main-Class, or an engine.json.");
  }

  /** Returns all that plays, without whatever wrapped it. */
  public FileTree files() {
    return plan.files();
  }

  /** Returns the main file's path among {@link #files}. */
  public String start() {
    return plan.start();
  }

  /** Returns the first way to build the engine. */
  public Recipe recipe() {
    return plan.recipes().get(0);
  }

  public boolean isJar() {
    return recipe().kind().equals(JAR);
  }

  /**
   * The nearest engine.json that names only a protocol counts, if it is beside or above the file.
   */
  private static BuildPlan withProtocol(BuildPlan plan, FileTree tree, String main) {
    return tree.paths().stream()
        .filter(path -> !FileKinds.isEngineJson(main) && EngineJson.namesOnlyProtocol(path, tree))
        .filter(path -> main.startsWith(TreePaths.folderOf(path)))
        .max(Comparator.comparingLong(TreePaths::depth))
        .map(path -> EngineJson.protocolIn(tree.content(path)))
        .map(plan::speaking)
        .orElse(plan);
  }

  private static BuildPlan plan(FileTree tree, Sources sources, String main) {
    Source source = sources.at(main).orElse(null);
    if (source != null) {
      return switch (source.language()) {
        case PYTHON -> PythonProject.plan(tree, sources, main);
        case JAVA -> JavaProject.plan(tree, sources, main);
        case C, CPP -> NativeProject.plan(tree, sources, source);
      };
    }
    String name = TreePaths.nameOf(main);
    String home = TreePaths.folderOf(main);
    Recipe recipe;
    if (FileKinds.isEngineJson(main)) {
      EngineJson json = EngineJson.parse(tree.content(main));
      if (!json.handIn().isEmpty()) {
        throw new InputException(
            "its engine.json has \"handIn\", so it is a harness, and no whole engine. Name the student's own"
                + " file or folder, and give the harness with --harness, or as \"harness\" in the tournament file.");
      }
      recipe = json.recipe();
    } else if (FileKinds.isMakefile(main)) {
      recipe = Makefile.recipe(Makefile.KIND, new ProjectFolder(home, home, Set.of(), home), main);
    } else {
      recipe = new Recipe(JAR, List.of(), List.of(Language.javaTool("java"), "-jar", "./" + name));
    }
    FileTree mainFolder = tree.within(home);
    // The student's own build may name the encoding of what it compiles.
    FileTree files =
        mainFolder.converted(
            (path, content) ->
                path.endsWith(".py") ? SourceEncoding.readable(path, content) : content);
    return new BuildPlan(
        files, mainFolder, name, List.of(recipe), Set.copyOf(mainFolder.under(home).paths()));
  }

  public static String listed(List<String> paths) {
    return Text.shortened(String.join(", ", paths), 200);
  }
}
