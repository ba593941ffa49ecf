package org.awale.referee.submission.detect;

import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.FileTreeReader;
import org.awale.referee.submission.archive.LeftOut;
import org.awale.referee.submission.archive.ToolFolders;
import org.awale.referee.submission.archive.Upload;
import org.awale.referee.submission.build.CopyDetection;

/**
 * An upload as it was understood.
 *
 * @param main the path of the file that its engine starts in, with that of its archive
 */
public record Project(DetectedEngine layout, String main, List<String> alternatives) {
  /**
   * Reads an upload afresh, or throws an {@link InputException} that says what is wrong with it.
   */
  public static Project read(Upload upload) {
    LeftOut unheeded = new LeftOut();
    ToolFolders.Fate tools = ToolFolders.Fate.LEFT_OUT;
    return of(FileTreeReader.read(upload, tools, unheeded::add), tools, unheeded);
  }

  /** The same, from its files. It notes what it leaves out. */
  public static Project of(FileTree loose, ToolFolders.Fate tools, LeftOut leftOut) {
    try {
      FileGroups parts = new FileGroups(loose, tools, leftOut);
      FileGroup chosen = parts.choose();
      DetectedEngine layout = chosen.layout();
      parts.noteLeftOut(chosen, layout);
      Stream<String> beside = layout.alternatives().stream().map(path -> chosen.prefix() + path);
      return new Project(
          layout,
          chosen.prefix() + layout.main(),
          Stream.concat(beside, parts.alternativesTo(chosen).stream()).toList());
    } catch (InputException e) {
      throw e;
    } catch (RuntimeException | StackOverflowError e) {
      // Only the student's bytes are looked at here, so the rest of the class must not wait.
      throw new InputException(
          "its files could not be examined ("
              + e.getClass().getSimpleName()
              + "). Leave out what the engine does not need.",
          e);
    }
  }

  /** Returns the sources that play, by their paths among the layout's files. */
  public FileTree sources() {
    return layout.files().only(path -> CopyDetection.CODE.test(path) && !isIdle(path));
  }

  private boolean isIdle(String path) {
    String main = layout.main();
    String start = layout.start();
    // The files have moved as the main file has.
    while (!start.isEmpty() && FileTree.nameOf(main).equals(FileTree.nameOf(start))) {
      main = FileTree.folderOf(main).replaceFirst("/$", "");
      start = FileTree.folderOf(start).replaceFirst("/$", "");
    }
    String inner =
        start.isEmpty() || !path.startsWith(start + "/")
            ? path
            : path.substring(start.length() + 1);
    return !path.equals(layout.start())
        && layout.idle().containsKey(main.isEmpty() ? inner : main + "/" + inner);
  }
}
