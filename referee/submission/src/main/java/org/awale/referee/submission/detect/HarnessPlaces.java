package org.awale.referee.submission.detect;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.TreePaths;

/** Knows which of a student's files are the harness's, or would be taken in place of those. */
final class HarnessPlaces {
  private final Harness harness;

  /** In lower case, since Windows and macOS take names that differ in case for one. */
  private final Map<String, String> places = new HashMap<>();

  private final Set<String> folders = new HashSet<>();
  private final Map<String, String> javaClasses = new HashMap<>();
  private final Set<String> hashes = new HashSet<>();

  HarnessPlaces(Harness harness) {
    this.harness = harness;
    harness.files().files().forEach(this::add);
  }

  private void add(String path, Content content) {
    String place = lower(path);
    String folder = TreePaths.folderOf(place);
    places.put(place, path);
    folders.addAll(TreePaths.upFrom(folder));
    if (content.size() > 0) {
      hashes.add(content.hash());
    }
    if (path.endsWith(".java")) {
      javaClasses.put(javaClass(path, content), path);
    } else if (path.endsWith(".py")) {
      // Python prefers a package to a module, and a module to a folder that is no package.
      places.putIfAbsent(place.replaceFirst("\\.py$", "/__init__.py"), path);
      TreePaths.upFrom(folder).stream()
          .filter(each -> !each.isEmpty())
          .forEach(each -> places.putIfAbsent(each.replaceFirst("/$", ".py"), path));
    } else if (FileKinds.isMakefile(path)) {
      FileKinds.MAKEFILES.forEach(name -> places.putIfAbsent(folder + lower(name), path));
    }
  }

  /** Tells whether a file is one of the harness's, unchanged, wherever it lies. */
  boolean isCopy(Content content) {
    return hashes.contains(content.hash());
  }

  /** Returns the harness's file or folder that a student's file at a path must give way to. */
  Optional<String> takerOf(String path, Content content) {
    String place = lower(path);
    if (folders.contains(place + "/")) {
      return Optional.of(path + "/");
    }
    for (String folder : TreePaths.upFrom(place + "/")) {
      String taker = places.get(folder.replaceFirst("/$", ""));
      if (taker != null) {
        return Optional.of(taker);
      }
    }
    if (path.endsWith(".java")) {
      return Optional.ofNullable(javaClasses.get(javaClass(path, content)));
    }
    // Python also prefers a compiled extension to a source.
    return Optional.ofNullable(places.get(place.replaceFirst("(\\.[^./]+)?\\.(so|pyd)$", ".py")));
  }

  /** Tells whether a file is what an earlier build left, which a new one might not replace. */
  boolean isBuilt(String path) {
    return (Harness.isCompiled(path) || path.equalsIgnoreCase(Harness.programOf(harness.recipe())))
        && harness.handIn().stream()
            .noneMatch(
                wanted -> wanted.isMetBy(path) && (wanted.isNamed() || wanted.hasEndingOf(path)));
  }

  private static String javaClass(String path, Content content) {
    return JavaSource.className(path, content.text());
  }

  private static String lower(String path) {
    return path.toLowerCase(Locale.ROOT);
  }
}
