package org.awale.referee.submission.detect;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.LeftOut;
import org.awale.referee.submission.archive.TreePaths;

/** Says why files of a submission do not play. */
final class IdleFiles {
  private static final String OUTSIDE = "lies outside the engine's folder";

  private IdleFiles() {}

  /** Returns the reason for each such file. */
  static Map<String, String> of(
      FileTree tree, Sources sources, BuildPlan plan, String main, List<String> others) {
    // What a student's own command or build uses cannot be told.
    boolean isKnown = sources.at(main).isPresent();
    Set<String> alternatives = Set.copyOf(others);
    Map<String, String> reasons = new TreeMap<>();
    for (String path : tree.paths()) {
      boolean isInside = plan.origins().contains(path);
      boolean isUnused = !isInside || (isKnown && !sources.isUsed(path));
      if (path.equals(main)) {
        continue;
      }
      if (FileKinds.isDocument(path)) {
        reasons.put(path, LeftOut.DOCUMENT);
      } else if (isUnused && sources.isStarter(path)) {
        reasons.put(path, LeftOut.STARTER);
      } else if (isUnused && alternatives.contains(path)) {
        reasons.put(path, "could be the main file too, but " + main + " was preferred");
      } else if (!isInside) {
        reasons.put(path, OUTSIDE);
      } else if (isKnown && isTestOrCopy(path, main, sources)) {
        reasons.put(path, "is a test or an old copy");
      }
    }
    return reasons;
  }

  /** Names a whole folder once, where all its files are idle for one reason. */
  static Map<String, String> byFolder(FileTree tree, Map<String, String> reasons) {
    Map<String, Set<String>> reasonsInFolder = new HashMap<>();
    for (String path : tree.paths()) {
      for (String folder : TreePaths.upFrom(TreePaths.folderOf(path))) {
        reasonsInFolder
            .computeIfAbsent(folder, first -> new HashSet<>())
            .add(reasons.getOrDefault(path, ""));
      }
    }
    Map<String, String> grouped = new TreeMap<>();
    reasons.forEach(
        (path, reason) -> {
          String shown = path;
          for (String folder : TreePaths.upFrom(TreePaths.folderOf(path))) {
            if (reason.equals(OUTSIDE) && Set.of(reason).equals(reasonsInFolder.get(folder))) {
              shown = folder;
            }
          }
          grouped.put(shown, reason);
        });
    return grouped;
  }

  private static boolean isTestOrCopy(String path, String main, Sources sources) {
    return sources.at(path).isPresent()
        && (!sources.isUsed(path) || !AuxiliaryFiles.isTest(path))
        && AuxiliaryFiles.markerCount(path) > AuxiliaryFiles.markerCount(main);
  }
}
