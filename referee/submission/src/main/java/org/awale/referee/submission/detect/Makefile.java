package org.awale.referee.submission.detect;

import java.util.List;
import java.util.Optional;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/** Finds a student's Makefile, and says how to run it. */
final class Makefile {
  static final String KIND = "Makefile";

  private Makefile() {}

  /** Finds the Makefile beside a source, or one further up that names the way to it. */
  static Optional<String> above(FileTree tree, String source) {
    String below = "";
    for (String folder : TreePaths.upFrom(TreePaths.folderOf(source))) {
      for (String name : FileKinds.MAKEFILES) {
        if (tree.has(folder + name) && tree.content(folder + name).contains(below)) {
          return Optional.of(folder + name);
        }
      }
      below = TreePaths.folderName(folder);
    }
    return Optional.empty();
  }

  /** Tells whether the Makefile of a source names it, or its object file. */
  static boolean names(FileTree tree, String source) {
    String name = TreePaths.nameOf(source);
    String object = name.replaceFirst("\\.\\w+$", ".o");
    return above(tree, source)
        .map(tree::content)
        .filter(makefile -> makefile.contains(name) || makefile.contains(object))
        .isPresent();
  }

  /** Everything is made anew, since the programs and objects handed in are another machine's. */
  static Recipe recipe(String kind, ProjectFolder folder, String makefile) {
    String where = folder.forBuild(TreePaths.folderOf(makefile));
    return folder.recipe(
        kind, List.of("make", "-B", "--no-print-directory", "-C", where), List.of());
  }
}
