package org.awale.referee.arbiter.sandbox;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.process.Environment;
import org.jspecify.annotations.Nullable;

/** The part of the machine's files that a sandbox sees, all of it read-only. */
final class VisibleFiles {
  private static final List<String> SYSTEM =
      List.of("/usr", "/etc", "/opt", "/nix/store", "/bin", "/sbin", "/lib", "/lib32", "/lib64");

  private final Path javaHome = real(Path.of(System.getProperty("java.home")));
  private final Path home = real(Path.of(System.getProperty("user.home")));

  /** Whether each path is shown or hidden, parents first, so that the nearest one decides. */
  private final Map<Path, Boolean> shown =
      new TreeMap<>(Comparator.comparingInt(Path::getNameCount).thenComparing(path -> path));

  /** The symbolic links on the way to what is shown, with their targets. */
  private final Map<Path, Path> links = new TreeMap<>();

  /**
   * Shows the system and this JDK, but no hidden folder or file, even one that lies within them.
   */
  VisibleFiles(List<Path> hidden) {
    Stream.concat(hidden.stream(), Stream.of(home))
        .filter(Files::exists)
        .forEach(path -> shown.put(real(path), false));
    SYSTEM.stream()
        .map(Path::of)
        .filter(path -> Files.exists(path) && (isEssential(path) || !isHidden(path)))
        .forEach(path -> shown.put(path, true));
    shown.put(javaHome, true);
  }

  /**
   * Also shows an entry's folder, unless that is a hidden one, and the files that its command
   * names.
   */
  VisibleFiles showing(List<String> command, Path dir) {
    if (!isHidden(real(dir))) {
      show(real(dir));
    }
    for (String word : command) {
      for (String part : word.split(File.pathSeparator, -1)) {
        try {
          Path named = dir.resolve(part).toAbsolutePath().normalize();
          if (!part.isEmpty() && Files.exists(named) && !isHidden(real(named))) {
            showUnlessSeen(named);
          }
        } catch (InvalidPathException notAPath) {
          break;
        }
      }
    }
    return this;
  }

  /** Also shows the parts of an environment, wherever it lies. */
  VisibleFiles showing(Environment environment) {
    environment.parts().stream()
        .filter(part -> !isHidden(real(part)))
        .forEach(this::showUnlessSeen);
    return this;
  }

  /** Returns bubblewrap's options for it. */
  List<String> mounts() {
    List<String> mounts = new ArrayList<>();
    List<String> seals = new ArrayList<>();
    shown.forEach(
        (path, isShown) -> {
          String name = path.toString();
          if (isShown) {
            // The parents that a bind creates would be closed to other users.
            mounts.addAll(List.of("--dir", String.valueOf(path.getParent())));
            mounts.addAll(List.of("--ro-bind", name, name));
          } else if (isSeen(path.getParent()) && !Files.isDirectory(path)) {
            mounts.addAll(List.of("--ro-bind", "/dev/null", name));
          } else if (isSeen(path.getParent())) {
            mounts.addAll(List.of("--tmpfs", name));
            seals.addAll(List.of("--remount-ro", name));
          }
        });
    links.forEach(
        (link, target) -> {
          if (!isSeen(link)) {
            mounts.addAll(List.of("--dir", String.valueOf(link.getParent())));
            mounts.addAll(List.of("--symlink", target.toString(), link.toString()));
          }
        });
    mounts.addAll(seals);
    return mounts;
  }

  /** Returns a PATH of this JDK, the user's own choices that are in view, and the usual ones. */
  String searchPath() {
    Stream<String> users =
        Stream.of(System.getenv().getOrDefault("PATH", "").split(":", -1))
            .filter(folder -> SYSTEM.stream().anyMatch(top -> folder.startsWith(top + "/")));
    return Stream.of(
            Stream.of(javaHome + "/bin"), users, Stream.of("/usr/local/bin", "/usr/bin", "/bin"))
        .flatMap(folders -> folders)
        .distinct()
        .collect(Collectors.joining(":"));
  }

  /** Of the system's folders, programs can do only without /opt. */
  static boolean isEssential(Path path) {
    return SYSTEM.contains(path.toString()) && !path.toString().equals("/opt");
  }

  /** Returns a path without links, or as it is if there is nothing there. */
  static Path real(Path path) {
    try {
      return Files.exists(path) ? path.toRealPath() : path.toAbsolutePath().normalize();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean isHidden(Path path) {
    return Boolean.FALSE.equals(shown.get(path));
  }

  private void showUnlessSeen(Path path) {
    if (!isSeen(real(path))) {
      show(real(path));
    }
    noteLinksTo(path);
  }

  /** Python finds its library by following links, so a copy in place of one would not do. */
  private void noteLinksTo(Path path) {
    for (Path step = path; step.getParent() != null; step = step.getParent()) {
      Path link = real(step.getParent()).resolve(step.getFileName());
      if (Files.isSymbolicLink(link) && !isSpecial(link) && !links.containsKey(link)) {
        try {
          Path target = Files.readSymbolicLink(link);
          links.put(link, target);
          noteLinksTo(link.resolveSibling(target));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
  }

  private static boolean isSpecial(Path path) {
    return Stream.of("/dev", "/proc", "/sys").anyMatch(path::startsWith);
  }

  /** A whole home, or the scratch folder that all share, is never an entry's own. */
  private void show(Path path) {
    if (!isSpecial(path) && !home.startsWith(path) && !path.equals(Path.of("/tmp"))) {
      shown.put(path, true);
    }
  }

  private boolean isSeen(@Nullable Path path) {
    if (path == null) {
      return false;
    }
    Boolean decided = shown.get(path);
    return decided != null ? decided : isSeen(path.getParent());
  }
}
