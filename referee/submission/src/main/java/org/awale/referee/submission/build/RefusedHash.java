package org.awale.referee.submission.build;

import java.util.List;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.submission.archive.ArchiveReader;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.FileTreeReader;
import org.awale.referee.submission.archive.ToolFolders;
import org.awale.referee.submission.archive.TreePaths;
import org.awale.referee.submission.detect.MainFileFinder;
import org.awale.referee.submission.detect.Narrowing;
import org.jspecify.annotations.Nullable;

/**
 * The hash of a submission that is not understood. Stored runs have it in their fingerprints, and
 * would take such an entry for changed if it were made in any other way.
 */
final class RefusedHash {
  private static final int MOST_DEPTH = 3;

  private RefusedHash() {}

  /** Takes the loose files, or null if even those were refused. */
  static String of(@Nullable FileTree loose) {
    String inner;
    try {
      inner = loose == null ? "" : innermost(loose).hash();
    } catch (RuntimeException | StackOverflowError unreadable) {
      inner = "";
    }
    return Hashes.ofText("not understood " + inner);
  }

  /** A zip or a jar stands for the whole, if it is alone and no program lies beside it. */
  private static FileTree innermost(FileTree loose) {
    ArchiveReader reader = new ArchiveReader();
    FileTree tree = loose;
    for (int depth = 0; depth < MOST_DEPTH; depth++) {
      List<String> zips =
          Narrowing.least(
              tree.only(path -> FileKinds.isZip(path) || FileKinds.isJar(path)).paths(),
              TreePaths::depth);
      if (zips.size() != 1
          || !new MainFileFinder(tree).likeliest().stream().allMatch(FileKinds::isMakefile)) {
        break;
      }
      tree =
          FileTreeReader.read(
              reader,
              zips.get(0),
              tree.content(zips.get(0)),
              ToolFolders.Fate.KEPT,
              (path, why) -> {});
    }
    return tree;
  }
}
