package org.awale.referee.submission.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/**
 * The files of a C or C++ program. Paths are those in the whole submission.
 *
 * @param root the folder that it is built in
 * @param units what is compiled, the main file first
 * @param hasUciok whether any of these files has the protocol's {@code uciok}
 */
record NativeProgram(String root, List<String> units, List<String> headers, boolean hasUciok) {
  private static final Pattern HEADER = Pattern.compile(".*\\.(h|hh|hpp|hxx)");

  static NativeProgram of(FileTree tree, Sources sources, Source main) {
    // If the main file is in src, the program may also use folders beside it, such as include and
    // lib.
    String home = TreePaths.folderOf(main.path());
    String above = home.replaceFirst("(?<![^/])src/$", "");
    NativeProgram wide = within(above, tree, sources, main);
    boolean needsMore =
        Stream.concat(wide.units.stream(), wide.headers.stream())
            .anyMatch(path -> !path.startsWith(home));
    return needsMore || above.equals(home) ? wide : within(home, tree, sources, main);
  }

  /**
   * Returns the C files of a C++ program, or the C++ files of a C program. They count only with a
   * sign that the two are joined: an {@code extern "C"}, or a header of the same name.
   */
  static List<String> unitsInTheOtherLanguage(FileTree tree, Sources sources, Source main) {
    String root = TreePaths.folderOf(main.path()).replaceFirst("(?<![^/])src/$", "");
    List<String> paths = programPaths(root, tree, sources, main);
    List<Source> files = paths.stream().flatMap(path -> sources.at(path).stream()).toList();
    Set<String> included = new HashSet<>();
    Set<String> ownStems = new HashSet<>();
    Set<String> headerStems = new HashSet<>();
    for (Source file : files) {
      included.addAll(file.references());
      if (file.language() == main.language()) {
        ownStems.add(stem(file.path()));
      }
    }
    paths.stream().filter(HEADER.asMatchPredicate()).forEach(path -> headerStems.add(stem(path)));
    List<Source> foreign =
        files.stream()
            .filter(file -> file.language().isNative() && file.language() != main.language())
            .filter(file -> !file.hasMain() && !AuxiliaryFiles.isTest(file.path()))
            .filter(file -> !included.contains(file.importName()))
            .filter(file -> !ownStems.contains(stem(file.path())))
            .toList();
    boolean areJoined =
        foreign.stream().anyMatch(file -> headerStems.contains(stem(file.path())))
            || (!foreign.isEmpty()
                && paths.stream()
                    .filter(FileKinds::isCode)
                    .anyMatch(path -> tree.content(path).contains("extern \"C\"")));
    return areJoined ? foreign.stream().map(Source::path).toList() : List.of();
  }

  private static String stem(String path) {
    return TreePaths.nameOf(path).replaceFirst("\\.\\w+$", "");
  }

  private static NativeProgram within(String root, FileTree tree, Sources sources, Source main) {
    List<String> paths = programPaths(root, tree, sources, main);
    List<String> headers = paths.stream().filter(HEADER.asMatchPredicate()).toList();
    List<Source> files =
        paths.stream()
            .flatMap(path -> sources.at(path).stream())
            .filter(file -> file.language() == main.language() && !file.hasMain())
            .filter(file -> !file.path().equals(main.path()))
            .sorted(Comparator.comparingInt(main::distanceTo))
            .toList();
    List<String> units = new ArrayList<>(List.of(main.path()));
    Set<String> included = new HashSet<>(main.references());
    files.forEach(file -> included.addAll(file.references()));
    // Two files that are the same, or a namesake of one beside the main file, would clash.
    Set<Content> contents = new HashSet<>();
    for (Source file : files) {
      String beside = TreePaths.folderOf(main.path()) + TreePaths.nameOf(file.path());
      boolean isCopy = !contents.add(tree.content(file.path())) || units.contains(beside);
      if (!isCopy && !included.contains(file.importName())) {
        units.add(file.path());
      }
    }
    boolean hasUciok =
        files.stream().anyMatch(Source::hasUciok)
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
            .map(other -> TreePaths.folderOf(other.path()))
            .filter(folder -> !main.path().startsWith(folder))
            .distinct()
            .toList();
    long mainMarkers = AuxiliaryFiles.markerCount(main.path());
    return tree.paths().stream()
        .filter(
            path ->
                path.startsWith(root)
                    && AuxiliaryFiles.markerCount(TreePaths.folderOf(path)) <= mainMarkers)
        .filter(path -> otherEngineFolders.stream().noneMatch(path::startsWith))
        .toList();
  }
}
