package org.awale.referee.submission.detect;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/** Builds and starts a Java program, with its resources and the jars that it comes with. */
final class JavaProject {
  private static final String CLASSES = ".classes";
  private static final String MAVEN_SOURCES = "src/main/java/";
  private static final List<String> LIBRARY_FOLDERS = List.of("lib/", "libs/");
  private static final List<String> RESOURCE_FOLDERS = List.of("resources/", "res/");

  private JavaProject() {}

  static BuildPlan plan(FileTree tree, Sources sources, String main) {
    String code = SourceEncoding.readable(main, tree.content(main)).text();
    String start = TreePaths.safe(JavaSource.expectedPath(main, code));
    boolean inPlace = ("/" + main).endsWith("/" + start);
    String home =
        inPlace ? main.substring(0, main.length() - start.length()) : TreePaths.folderOf(main);
    FileTree mainFolder = tree.within(home);

    List<String> jars = tree.paths().stream().filter(path -> isLibrary(tree, path, home)).toList();
    List<String> resources =
        Stream.of(TreePaths.parentOf(home), home)
            .distinct()
            .flatMap(folder -> RESOURCE_FOLDERS.stream().map(name -> folder + name))
            .filter(tree::hasFolder)
            .toList();
    List<String> needed = new ArrayList<>(jars);
    resources.forEach(folder -> needed.addAll(tree.within(folder).under(folder).paths()));
    ProjectFolder folder = ProjectFolder.of(tree, sources, home, needed);

    List<String> compilePath = Stream.concat(Stream.of(home), jars.stream()).toList();
    List<String> runPath = new ArrayList<>(List.of(folder.root() + CLASSES, home));
    runPath.addAll(resources);
    runPath.addAll(jars);
    List<String> command =
        List.of(
            Language.javaTool("java"),
            "-XX:+UseSerialGC",
            "-cp",
            classPath(runPath, folder::forRun),
            JavaSource.mainClass(start, code));
    List<String> build =
        javac(classPath(compilePath, folder::forBuild), folder.forBuild(home + start));
    return folder.plan(
        tree,
        inPlace ? mainFolder : movedIntoPackage(mainFolder, TreePaths.nameOf(main), start),
        start,
        List.of(folder.recipe("Java", build, command)));
  }

  /** Only what the main class uses is compiled, so that old copies and unit tests do no harm. */
  private static List<String> javac(String classPath, String main) {
    List<String> build = new ArrayList<>(List.of(Language.javaTool("javac")));
    build.addAll(List.of("-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none"));
    build.addAll(List.of("-encoding", "UTF-8", "-Xmaxerrs", "20", "-Xprefer:source"));
    build.addAll(List.of("-cp", classPath, "-d", CLASSES, main));
    return build;
  }

  private static String classPath(List<String> paths, UnaryOperator<String> way) {
    return paths.stream()
        .map(path -> way.apply(path).replaceFirst("/$", "").replaceFirst("^\\./", ""))
        .collect(Collectors.joining(File.pathSeparator));
  }

  /** A library lies in a lib folder of the project, or is a jar beside it that is no program. */
  private static boolean isLibrary(FileTree tree, String path, String home) {
    if (!FileKinds.isJar(path) || path.contains(File.pathSeparator)) {
      return false;
    }
    int levels = ("/" + home).endsWith("/" + MAVEN_SOURCES) ? 4 : 2;
    List<String> folders = TreePaths.upFrom(home).stream().limit(levels).toList();
    boolean isPlaced =
        folders.stream()
                .anyMatch(
                    top -> LIBRARY_FOLDERS.stream().anyMatch(lib -> path.startsWith(top + lib)))
            || (folders.contains(TreePaths.folderOf(path))
                && !Jars.isRunnable(path, tree.content(path)));
    // javac refuses a class path with a damaged jar, even one that nothing uses.
    return isPlaced && Jars.isIntact(tree.content(path));
  }

  private static FileTree movedIntoPackage(FileTree tree, String from, String to) {
    SortedMap<String, Content> files = new TreeMap<>();
    for (Map.Entry<String, Content> file : tree.files().entrySet()) {
      boolean moves = file.getKey().endsWith(".java") && !file.getKey().contains("/");
      if (!file.getKey().equals(from)) {
        files.put((moves ? TreePaths.folderOf(to) : "") + file.getKey(), file.getValue());
      }
    }
    files.put(to, tree.content(from));
    return new FileTree(files);
  }
}
