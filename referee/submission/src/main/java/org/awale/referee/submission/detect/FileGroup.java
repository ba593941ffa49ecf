package org.awale.referee.submission.detect;

import java.util.List;
import java.util.function.Predicate;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;

/**
 * The loose files of a submission, or those of one of its archives.
 *
 * @param archive the archive's path in the submission, or "" for the loose files
 * @param prefix what comes before the group's paths in a message
 */
record FileGroup(String archive, String prefix, FileTree tree, MainFileFinder finder, Worth worth) {
  /** How likely a group is to be what the student meant to play, the least likely first. */
  enum Worth {
    NOTHING,
    SCRIPT,
    STARTER,
    OWN_ENGINE
  }

  static FileGroup of(String archive, String prefix, FileTree files) {
    FileTree tree = Notebooks.neededAsCode(files);
    MainFileFinder finder = new MainFileFinder(tree);
    return new FileGroup(archive, prefix, tree, finder, worthOf(tree, finder));
  }

  /** Returns the group with the code in place of each notebook that gives a wanted path. */
  FileGroup withNotebooks(Predicate<String> wanted) {
    FileTree code = Notebooks.asCode(tree, wanted);
    return code.equals(tree) ? this : of(archive, prefix, code);
  }

  /** Returns the group with the notebook that an engine starts in, if that beats some worth. */
  FileGroup withMainNotebook(Worth toBeat) {
    FileGroup all = withNotebooks(path -> true);
    return all.worth.compareTo(toBeat) > 0 ? withNotebooks(all.finder.likeliest()::contains) : this;
  }

  /** Returns the path by which the student knows a file of the group. */
  String shown(String path) {
    return prefix + Notebooks.shownPath(path, tree.content(path));
  }

  boolean isWorth(Worth least) {
    return worth.compareTo(least) >= 0;
  }

  DetectedEngine engine() {
    return DetectedEngine.of(tree, finder, prefix);
  }

  /** Returns what tells whether two groups hold the same engine. */
  String identity() {
    try {
      return engine().files().only(path -> !FileKinds.isDocument(path)).hash();
    } catch (InputException notUnderstood) {
      return archive;
    }
  }

  private static Worth worthOf(FileTree tree, MainFileFinder finder) {
    List<String> found = finder.likeliest();
    if (found.stream().noneMatch(finder::isEngine)) {
      return found.isEmpty() ? Worth.NOTHING : Worth.SCRIPT;
    }
    if (found.stream().allMatch(finder.sources()::isStarter)) {
      return Worth.STARTER;
    }
    try {
      boolean runsStarter =
          found.get(0).endsWith(FileKinds.ENGINE_JSON)
              && CopyDetection.isUntouched(DetectedEngine.of(tree, finder, ""));
      return runsStarter ? Worth.STARTER : Worth.OWN_ENGINE;
    } catch (InputException notUnderstood) {
      return Worth.OWN_ENGINE;
    }
  }
}
