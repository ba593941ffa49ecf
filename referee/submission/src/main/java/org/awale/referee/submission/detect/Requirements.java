package org.awale.referee.submission.detect;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.SavedText;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/** Finds a submission's requirements.txt. Python's own tools judge its lines. */
final class Requirements {
  private static final String FILE = "requirements.txt";
  private static final int MOST_CHARS = 64 << 10;
  private static final int MOST_INCLUDED = 10;
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^(?:-r|--requirement)[ =]*+([\\w./-]{1,200})");

  private Requirements() {}

  /**
   * Returns the text of the topmost one in the first tree that has any, with what it includes, or
   * "".
   */
  static String in(List<FileTree> trees) {
    for (FileTree tree : trees) {
      List<String> found = tree.only(path -> TreePaths.nameOf(path).equalsIgnoreCase(FILE)).paths();
      if (!found.isEmpty()) {
        String path = Narrowing.least(found, TreePaths::depth).get(0);
        String text = text(tree.content(path));
        return text
            + INCLUDE
                .matcher(text)
                .results()
                .map(line -> TreePaths.resolve(TreePaths.folderOf(path), line.group(1)))
                .filter(tree::has)
                .limit(MOST_INCLUDED)
                .map(other -> "\n" + text(tree.content(other)))
                .collect(Collectors.joining());
      }
    }
    return "";
  }

  /** PowerShell saves the output of pip freeze as UTF-16. */
  private static String text(Content file) {
    byte[] bytes = file.bytes();
    String text = new String(bytes, SavedText.charsetOf(bytes)).replace("\uFEFF", "");
    return text.length() <= MOST_CHARS
        ? text
        : text.substring(0, text.lastIndexOf('\n', MOST_CHARS) + 1);
  }
}
