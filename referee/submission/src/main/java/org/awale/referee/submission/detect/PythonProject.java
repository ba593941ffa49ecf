package org.awale.referee.submission.detect;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.PythonImport;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/** Starts a Python program: as a script or, if its imports need that, as a module of a package. */
final class PythonProject {
  private static final String KIND = "Python";
  private static final String INIT = "__init__.py";
  private static final String MAIN = "__main__.py";
  private static final String SPARE_NAME = "engine_package";
  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\w]*");

  /** Code with one of these has its own way to run as a script. */
  private static final Pattern SELF_RELIANT =
      Pattern.compile("except\\b[^\\n:]{0,80}(ImportError|ModuleNotFoundError)|__package__");

  private static final Pattern UNGUARDED = Pattern.compile("(?m)^from \\.");

  /** Packages of the library whose modules have names that a student's file may have too. */
  private static final Set<String> LIBRARY =
      Set.of("os", "collections", "concurrent", "importlib", "logging", "multiprocessing", "numpy");

  /** A package's folder in the submission, and the name that it is imported by. */
  private record PackageFolder(String folder, String name) {}

  private PythonProject() {}

  static BuildPlan plan(FileTree tree, Sources sources, String main) {
    String home = TreePaths.folderOf(main);
    Optional<PackageFolder> found = packageOf(tree, main);
    if (found.isPresent()) {
      return asModule(tree, main, found.get());
    }
    ProjectFolder folder = ProjectFolder.of(tree, sources, home, List.of());
    Recipe recipe = folder.recipe(KIND, List.of(), List.of("python3", folder.forRun(main)));
    return folder.plan(tree, tree.within(home), TreePaths.nameOf(main), List.of(recipe));
  }

  private static BuildPlan asModule(FileTree tree, String main, PackageFolder found) {
    // A package whose own folder was not handed in, or was renamed, gets one with its name.
    boolean inPlace = TreePaths.folderName(found.folder).equals(found.name);
    String base = inPlace ? TreePaths.parentOf(found.folder) : found.folder;
    String above = inPlace ? base : "";
    String top = above + found.name + "/";
    FileTree all = inPlace ? tree : tree.within(base).under(top);
    String start = top + main.substring(found.folder.length());
    Sources sources = new Sources(all.converted(SourceEncoding::readable));

    ProjectFolder folder = ProjectFolder.of(all, sources, above, List.of());
    String module = start.substring(above.length(), start.length() - ".py".length());
    String home = TreePaths.folderOf(start);
    boolean readsBesideItself =
        sources.all().stream()
            .flatMap(source -> source.pathLiterals().stream())
            .anyMatch(literal -> all.has(home + literal) && !all.has(above + literal));
    if (readsBesideItself && folder.workFolder().equals(above)) {
      folder = new ProjectFolder(folder.root(), above, folder.extras(), home);
    }
    Recipe recipe = folder.recipe(KIND, List.of(), command(folder, module.replace('/', '.')));
    BuildPlan plan =
        folder.plan(all, all.within(above), start.substring(above.length()), List.of(recipe));
    return new BuildPlan(
        plan.files(),
        tree.within(TreePaths.folderOf(main)),
        plan.start(),
        plan.recipes(),
        inPlace ? plan.origins() : Set.copyOf(tree.within(base).under(base).paths()));
  }

  private static List<String> command(ProjectFolder folder, String module) {
    if (folder.workFolder().equals(folder.home())) {
      return List.of("python3", "-m", module.replaceFirst("\\.__main__$", ""));
    }
    // This does what -m does, from another folder.
    return List.of(
        "python3",
        "-c",
        "import os, runpy, sys; sys.path[0] = os.path.abspath(sys.argv.pop());"
            + " runpy.run_module(sys.argv.pop(), run_name='__main__', alter_sys=True)",
        module,
        folder.forRun(folder.home()));
  }

  private static Optional<PackageFolder> packageOf(FileTree tree, String main) {
    String home = TreePaths.folderOf(main);
    String code = Source.excerpt(SourceEncoding.readable(main, tree.content(main)).text());
    List<PythonImport> imports = PythonImport.in(code);
    int level = imports.stream().mapToInt(PythonImport::level).max().orElse(0);
    if (SELF_RELIANT.matcher(code).find() && !UNGUARDED.matcher(code).find()) {
      level = 0;
    }
    Optional<PackageFolder> named = namedBy(imports, tree, home);
    if (level == 0) {
      return named;
    }
    List<String> folders = TreePaths.upFrom(home);
    int top = Math.min(level, folders.size()) - 1;
    while (top + 1 < folders.size() && tree.has(folders.get(top + 1) + INIT)) {
      top++;
    }
    String folder = folders.get(top);
    // Its other modules may call the package by its name.
    List<PythonImport> all =
        tree.within(folder).only(path -> path.endsWith(".py")).files().values().stream()
            .flatMap(source -> PythonImport.in(Source.excerpt(source.text())).stream())
            .limit(2_000)
            .toList();
    String name = TreePaths.folderName(folder);
    return namedBy(all, tree, home)
        .filter(other -> folder.startsWith(other.folder))
        .or(
            () ->
                Optional.of(
                    new PackageFolder(folder, NAME.matcher(name).matches() ? name : SPARE_NAME)));
  }

  /** Finds the package that holds the main file, if that is imported by an absolute name. */
  private static Optional<PackageFolder> namedBy(
      List<PythonImport> imports, FileTree tree, String home) {
    List<String> folders = TreePaths.upFrom(home);
    boolean isPackage = tree.has(home + INIT) || tree.has(home + MAIN);
    Optional<PackageFolder> renamed = Optional.empty();
    for (PythonImport each : imports) {
      String name = each.top();
      if (each.level() > 0 || hasModule(tree, home + name) || LIBRARY.contains(name)) {
        continue;
      }
      String rest = each.module().substring(Math.min(name.length() + 1, each.module().length()));
      List<String> inside = rest.isEmpty() ? each.names() : List.of(rest);
      for (String folder : folders) {
        if (TreePaths.folderName(folder).equals(name)
            && (tree.has(folder + INIT)
                || inside.stream().anyMatch(module -> hasModule(tree, folder + module)))) {
          return Optional.of(new PackageFolder(folder, name));
        }
      }
      boolean fits = isPackage && !rest.isEmpty() && hasModule(tree, home + rest);
      if (fits && renamed.isEmpty() && NAME.matcher(name).matches()) {
        renamed = Optional.of(new PackageFolder(home, name));
      }
    }
    return renamed;
  }

  private static boolean hasModule(FileTree tree, String path) {
    return tree.has(path + ".py") || tree.hasFolder(path + "/");
  }
}
