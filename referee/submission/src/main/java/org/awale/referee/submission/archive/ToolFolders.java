package org.awale.referee.submission.archive;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The folders of an upload that a package manager or a build tool has filled. Whatever they are
 * called, each is known by a file in it. The upload page has the same rules.
 */
public final class ToolFolders {
  /** What a reading does with such folders. */
  public enum Fate {
    LEFT_OUT,
    KEPT
  }

  static final String VENV_MARK = "pyvenv.cfg";

  private static final int MOST_SEARCHED_CHARS = 250;
  private static final Pattern WHOLE_MARK = Pattern.compile("(?<=/)(conda-meta/|CACHEDIR\\.TAG$)");
  private static final Pattern NODE_MODULES = Pattern.compile("(?<![^/])node_modules/");

  /** Students also keep their own code in an environment's folder, so the rest of it stays. */
  private static final Pattern VENV_CONTENT =
      Pattern.compile(
          "(bin|Scripts|share|etc|man|lib(64)?/(python|pypy)[^/]*|Lib/site-packages"
              + "|include/(site|python[^/]*))/|(pyvenv\\.cfg|lib64|\\.gitignore|CACHEDIR\\.TAG)$");

  private final Set<String> venvs = new HashSet<>();
  private final Set<String> whole = new HashSet<>();

  /** Learns from one path. */
  void notice(String path) {
    String start = path.substring(0, Math.min(path.length(), MOST_SEARCHED_CHARS));
    Matcher modules = NODE_MODULES.matcher(start);
    Matcher mark = WHOLE_MARK.matcher(start);
    if (modules.find()) {
      whole.add(start.substring(0, modules.end()));
    } else if (mark.find()) {
      whole.add(start.substring(0, mark.start()));
    } else if (TreePaths.nameOf(start).equals(VENV_MARK)) {
      venvs.add(TreePaths.folderOf(start));
    }
  }

  /** Takes over what another has learnt, and tells whether any of it is new. */
  boolean addAll(ToolFolders other) {
    boolean hasNewVenvs = venvs.addAll(other.venvs);
    return whole.addAll(other.whole) || hasNewVenvs;
  }

  /** Returns the start of a path, up to the file or folder that is a tool's. */
  Optional<String> toolsStartOf(String path) {
    int end = 0;
    do {
      String folder = path.substring(0, end);
      if (venvs.contains(folder)) {
        Matcher installed = VENV_CONTENT.matcher(path).region(end, path.length());
        if (installed.lookingAt()) {
          return Optional.of(path.substring(0, installed.end()));
        }
      } else if (whole.contains(folder)) {
        return Optional.of(folder);
      }
      end = path.indexOf('/', end) + 1;
    } while (end > 0 && end <= MOST_SEARCHED_CHARS);
    return Optional.empty();
  }

  /** Returns the environment that a path lies in, if nothing of it is among some files. */
  String widest(String path, FileTree kept) {
    return TreePaths.upFrom(TreePaths.folderOf(path)).stream()
        .filter(folder -> !folder.isEmpty() && venvs.contains(folder) && !kept.hasFolder(folder))
        .findFirst()
        .orElse(path);
  }
}
