package org.awale.referee.submission.detect;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/**
 * The folder that a program is built in: its own, widened to take in what it needs from outside.
 * All paths are those in the whole submission.
 *
 * @param home the folder of the program's sources
 * @param extras the files from outside it
 * @param workFolder where the program runs, which is where the paths in its code lead from
 */
record ProjectFolder(String root, String home, Set<String> extras, String workFolder) {
  /**
   * Finds the data files that a program names.
   *
   * @param needed what its build needs, wherever that lies
   */
  static ProjectFolder of(FileTree tree, Sources sources, String home, Collection<String> needed) {
    Set<String> literals = new TreeSet<>();
    sources.all().stream()
        .filter(source -> source.path().startsWith(home) && !AuxiliaryFiles.isTest(source.path()))
        .flatMap(source -> source.pathLiterals().stream())
        .filter(literal -> !FileKinds.isDocument(literal) && !FileKinds.isCode(literal))
        .limit(Source.MOST_LITERALS * 10L)
        .forEach(literals::add);
    List<String> data = dataOutside(tree, home, literals);
    String workFolder = workFolder(tree, home, literals, data);
    Set<String> extras = new TreeSet<>(needed);
    extras.addAll(data);
    extras.removeIf(path -> path.startsWith(home));
    return new ProjectFolder(
        extras.stream().reduce(workFolder, TreePaths::commonFolder), home, extras, workFolder);
  }

  /** Returns the way to a path from where the build runs. */
  String forBuild(String path) {
    return TreePaths.relative(root, path);
  }

  /** Returns the way to a path from where the program runs. */
  String forRun(String path) {
    return TreePaths.relative(workFolder, path);
  }

  Recipe recipe(String kind, List<String> build, List<String> command) {
    return new Recipe(kind, build, command, workFolder.substring(root.length()), "");
  }

  /** Takes the files of the home folder by their paths in it, and the main file's path there. */
  BuildPlan plan(FileTree tree, FileTree mainFolder, String start, List<Recipe> recipes) {
    FileTree files = mainFolder.under(home).with(tree.only(extras::contains)).within(root);
    return new BuildPlan(
        files.converted(SourceEncoding::readable),
        mainFolder,
        home.substring(root.length()) + start,
        recipes,
        Set.copyOf(tree.only(path -> path.startsWith(home) || extras.contains(path)).paths()));
  }

  /** A folder with one named file is taken whole, since code also computes the names of files. */
  private static List<String> dataOutside(FileTree tree, String home, Set<String> literals) {
    Set<String> names = new HashSet<>();
    for (String literal : literals) {
      names.add(TreePaths.nameOf(literal));
      names.add(TreePaths.folderName(TreePaths.folderOf(literal)) + "/");
    }
    for (String path : tree.within(home).paths()) {
      names.remove(TreePaths.nameOf(path));
      names.remove(TreePaths.folderName(TreePaths.folderOf(path)) + "/");
    }
    Set<String> named = new HashSet<>();
    List<String> outside =
        tree.paths().stream()
            .filter(path -> !path.startsWith(home))
            .filter(path -> AuxiliaryFiles.markerCount(path) <= AuxiliaryFiles.markerCount(home))
            .toList();
    for (String path : outside) {
      String folder = TreePaths.folderOf(path);
      boolean isAbove = home.startsWith(folder);
      if (names.contains(TreePaths.nameOf(path))
          || (!isAbove && names.contains(TreePaths.folderName(folder) + "/"))) {
        named.add(isAbove ? path : folder);
      }
    }
    return outside.stream()
        .filter(path -> named.contains(path) || named.contains(TreePaths.folderOf(path)))
        .toList();
  }

  private static String workFolder(
      FileTree tree, String home, Set<String> literals, List<String> data) {
    for (String folder : TreePaths.upFrom(home)) {
      if (literals.stream().anyMatch(literal -> leadsSomewhere(tree, folder, literal))) {
        return folder;
      }
    }
    // The path is put together from its parts, as by os.path.join("data", "book.txt").
    return literals.stream().anyMatch(literal -> literal.startsWith(".."))
        ? home
        : data.stream().reduce(home, TreePaths::commonFolder);
  }

  private static boolean leadsSomewhere(FileTree tree, String from, String literal) {
    String path = TreePaths.resolve(from, literal);
    String folder = TreePaths.folderOf(path);
    return tree.has(path) || (!from.startsWith(folder) && tree.hasFolder(folder));
  }
}
