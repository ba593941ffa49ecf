package org.awale.referee.arbiter.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what lies among the system's files, and yet is not for a submission to read. */
final class WithheldFiles {
  static final List<Path> PLACES = List.of(Path.of("/etc"), Path.of("/opt"), Path.of("/usr/local"));
  private static final int DEPTH = 2;

  private WithheldFiles() {}

  /** Returns our own jars, since a submission could start the engine in them as its own. */
  static List<Path> jars(String classPath) {
    return Stream.of(classPath.split(File.pathSeparator, -1))
        .map(entry -> VisibleFiles.real(Path.of(entry)))
        .filter(jar -> jar.toString().endsWith("awale-referee.jar"))
        .flatMap(
            jar ->
                Stream.of(
                    jar,
                    jar.resolveSibling("awale-engine.jar"),
                    jar.resolveSibling("."),
                    jar.resolveSibling("../../engine/target")))
        .map(Path::normalize)
        .filter(Files::exists)
        // In a clone, the folders of Maven's output hold the classes too.
        .filter(path -> Files.isRegularFile(path) || path.endsWith("target"))
        .toList();
  }

  /** Returns what only this user may read. A sandbox has the user's own id, unless that is root. */
  static List<Path> privateToUser(List<Path> places) {
    List<Path> found = new ArrayList<>();
    places.forEach(place -> collectPrivate(place, DEPTH, found));
    return found;
  }

  private static void collectPrivate(Path folder, int depth, List<Path> found) {
    File[] children = folder.toFile().listFiles(File::canRead);
    for (File child : children == null ? new File[0] : children) {
      Path path = child.toPath();
      if (isPrivate(path)) {
        found.add(path);
      } else if (depth > 1 && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        collectPrivate(path, depth - 1, found);
      }
    }
  }

  private static boolean isPrivate(Path path) {
    try {
      Set<PosixFilePermission> rights =
          Files.getPosixFilePermissions(path, LinkOption.NOFOLLOW_LINKS);
      return !rights.contains(PosixFilePermission.GROUP_READ)
          && !rights.contains(PosixFilePermission.OTHERS_READ);
    } catch (IOException gone) {
      return false;
    }
  }
}
