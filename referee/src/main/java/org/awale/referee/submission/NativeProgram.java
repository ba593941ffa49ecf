package org.awale.referee.submission;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.text.Windows;

/**
 * The files of a C or C++ program. Paths are those in the whole submission.
 *
 * @param root the folder that it is built in
 * @param units what is compiled, the main file first
 * @param hasUciok whether any of them has the protocol's {@code uciok}
 */
record NativeProgram(String root, List<String> units, List<String> headers, boolean hasUciok) {
  private static final String PROGRAM = Windows.isHost() ? "./engine.exe" : "./engine.out";
  private static final Pattern HEADER = Pattern.compile(".*\\.(h|hh|hpp|hxx)");

  static NativeProgram of(FileTree tree, Sources sources, Source main) {
    // If the main file is in src, the program may also use folders beside it, such as include and
    // lib.
    String home = FileTree.folderOf(main.path());
    String above = home.replaceFirst("(?<![^/])src/$", "");
    NativeProgram wide = within(above, tree, sources, main);
    boolean needsMore =
        Stream.concat(wide.units.stream(), wide.headers.stream())
            .anyMatch(path -> !path.startsWith(home));
    return needsMore || above.equals(home) ? wide : within(home, tree, sources, main);
  }

  Recipe recipe(String kind, String compiler) {
    // Only the end of the output is kept, and it is the first error that tells most.
    List<String> build =
        new ArrayList<>(List.of(compiler, "-O2", "-fmax-errors=10", "-o", PROGRAM));
    units.forEach(path -> build.add(local(path)));
    // After the system's folders, so that a student's time.h does not hide the real one.
    Stream.concat(Stream.of(root), headers.stream().map(FileTree::folderOf))
        .distinct()
        .filter(folder -> !headers.isEmpty())
        .forEach(folder -> build.addAll(List.of("-idirafter", local(folder))));
    build.addAll(List.of("-lm", "-pthread"));
    return new Recipe(kind, build, List.of(PROGRAM));
  }

  private String local(String path) {
    return "./" + path.substring(root.length());
  }

  private static NativeProgram within(String root, FileTree tree, Sources sources, Source main) {
    List<String> paths = programPaths(root, tree, sources, main);
    List<String> headers = paths.stream().filter(HEADER.asMatchPredicate()).toList();
    List<Source> parts =
        paths.stream()
            .flatMap(path -> sources.at(path).stream())
            .filter(part -> part.language() == main.language() && !part.hasMain())
            .filter(part -> !part.path().equals(main.path()))
            .sorted(Comparator.comparingInt(main::distanceTo))
            .toList();
    List<String> units = new ArrayList<>(List.of(main.path()));
    Set<String> included = new HashSet<>(main.references());
    parts.forEach(part -> included.addAll(part.references()));
    // Two files that are the same, or a namesake of one beside the main file, would clash.
    Set<String> contents = new HashSet<>();
    for (Source part : parts) {
      String beside = FileTree.folderOf(main.path()) + FileTree.nameOf(part.path());
      boolean isCopy = !contents.add(tree.content(part.path())) || units.contains(beside);
      if (!isCopy && !included.contains(part.importName())) {
        units.add(part.path());
      }
    }
    boolean hasUciok =
        parts.stream().anyMatch(Source::hasUciok)
            || headers.stream().anyMatch(path -> tree.content(path).contains("uciok"));
    return new NativeProgram(root, units, headers, hasUciok);
  }

  /** Leaves out tests, old copies, and the folders of other engines. */
  private static List<String> programPaths(
      String root, FileTree tree, Sources sources, Source main) {
    List<String> otherEngineFolders =
        sources.all().stream()
            .filter(other -> other.hasMain() && !AuxiliaryFiles.isTest(other.path()))
            .filter(other -> other.hasUciok() || other.importName().equals(main.importName()))
            .map(other -> FileTree.folderOf(other.path()))
            .filter(folder -> !main.path().startsWith(folder))
            .distinct()
            .toList();
    long mainMarkers = AuxiliaryFiles.markerCount(main.path());
    return tree.paths().stream()
        .filter(
            path ->
                path.startsWith(root)
                    && AuxiliaryFiles.markerCount(FileTree.folderOf(path)) <= mainMarkers)
        .filter(path -> otherEngineFolders.stream().noneMatch(path::startsWith))
        .toList();
  }
}
