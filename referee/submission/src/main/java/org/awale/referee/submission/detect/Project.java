package org.awale.referee.submission.detect;

import java.util.List;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.FileTreeReader;
import org.awale.referee.submission.archive.LeftOut;
import org.awale.referee.submission.archive.ToolFolders;
import org.awale.referee.submission.archive.TreePaths;
import org.awale.referee.submission.archive.Upload;

/**
 * An upload as it was understood.
 *
 * @param own those of the engine's files that are the student's, and no harness's
 * @param main the path of the file that its engine starts in, with that of its archive
 * @param requirements the text of its requirements.txt, or ""
 */
public record Project(
    DetectedEngine engine,
    FileTree own,
    String main,
    List<String> alternatives,
    String requirements) {
  Project(DetectedEngine engine, FileTree own, String main, List<String> alternatives) {
    this(engine, own, main, alternatives, "");
  }

  /**
   * Reads an upload afresh, or throws an {@link InputException} that says what is wrong with it.
   */
  public static Project read(Upload upload, Assignment assignment) {
    LeftOut unheeded = new LeftOut();
    ToolFolders.Fate tools = ToolFolders.Fate.LEFT_OUT;
    return of(FileTreeReader.read(upload, tools, unheeded::add), assignment, tools, unheeded);
  }

  /** Finds the engine among an upload's files, and notes what is left out. */
  public static Project of(
      FileTree loose, Assignment assignment, ToolFolders.Fate tools, LeftOut leftOut) {
    try {
      FileGroups groups = new FileGroups(loose, tools, leftOut);
      if (assignment.harness().isPresent()) {
        Harness harness = assignment.harness().get();
        harness.handIn().forEach(groups::takeNotebooksFor);
        return new Overlay(harness, groups, leftOut).project().withRequirementsOf(groups.all());
      }
      refuseLonePlayer(loose);
      FileGroup chosen = groups.choose();
      DetectedEngine engine = chosen.engine();
      groups.noteLeftOut(chosen, engine);
      Stream<String> beside = engine.alternatives().stream().map(path -> chosen.prefix() + path);
      return new Project(
              engine,
              engine.files(),
              chosen.shown(engine.main()),
              Stream.concat(beside, groups.alternativesTo(chosen).stream()).toList())
          .withRequirementsOf(List.of(chosen));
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

  /** It would otherwise fail for a missing module, which its author would try to install. */
  private static void refuseLonePlayer(FileTree files) {
    List<String> paths = files.paths();
    if (paths.size() == 1
        && FileKinds.isCode(paths.get(0))
        && Starter.needsHarness(files.text(paths.get(0)))) {
      throw new InputException(
          "it is a player for a harness, and no whole engine. Name your class's tournament file with"
              + " --tournament, or the harness's folder with --harness or as \"harness\" in that file.");
    }
  }

  /** Returns the student's sources that play, by their paths among the engine's files. */
  public FileTree sources() {
    return own.only(path -> FileKinds.isCode(path) && !isIdle(path));
  }

  private Project withRequirementsOf(List<FileGroup> groups) {
    List<FileTree> trees =
        Stream.concat(groups.stream().map(FileGroup::tree), Stream.of(engine.files())).toList();
    return new Project(engine, own, main, alternatives, Requirements.in(trees));
  }

  private boolean isIdle(String path) {
    String main = engine.main();
    String start = engine.start();
    // The files have moved as the main file has.
    while (!start.isEmpty() && TreePaths.nameOf(main).equals(TreePaths.nameOf(start))) {
      main = TreePaths.folderOf(main).replaceFirst("/$", "");
      start = TreePaths.folderOf(start).replaceFirst("/$", "");
    }
    String inner =
        start.isEmpty() || !path.startsWith(start + "/")
            ? path
            : path.substring(start.length() + 1);
    return !path.equals(engine.start())
        && engine.idle().containsKey(main.isEmpty() ? inner : main + "/" + inner);
  }
}
