package org.awale.referee.submission.detect;

import java.util.List;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;

/** Detects identical submissions and unchanged starters by their source files alone. */
public final class CopyDetection {

  private CopyDetection() {}

  /**
   * Returns a hash that is the same for the same code, whatever its white space, comments and file
   * names.
   */
  public static String codeHash(Project project) {
    DetectedEngine engine = project.engine();
    FileTree files = project.own();
    List<String> paths = engine.isJar() ? List.of(engine.start()) : ownCode(files);
    if (paths.isEmpty()) {
      // A binary, or a language that is not known here: any file may be the program.
      paths = files.paths().stream().filter(path -> !FileKinds.isDocument(path)).toList();
    }
    return Hashes.ofText(
        paths.stream()
            .map(
                path ->
                    FileKinds.isCode(path)
                        ? BareCode.of(path, files.content(path))
                        : files.content(path))
            .filter(code -> code.size() > 0)
            .map(Content::hash)
            .sorted()
            .collect(Collectors.joining()));
  }

  public static Origin origin(Project project, Assignment assignment) {
    DetectedEngine engine = project.engine();
    FileTree own = project.own();
    if (assignment
        .harness()
        .map(harness -> isUntouched(project, harness))
        .orElseGet(() -> isUntouched(engine))) {
      return Origin.STARTER;
    }
    return BuiltInEngine.playsIn(engine, own) ? Origin.BUILT_IN : Origin.OWN;
  }

  /** Tells whether a submission's program is still a starter. */
  static boolean isUntouched(DetectedEngine engine) {
    FileTree files = engine.files();
    Recipe recipe = engine.recipe();
    if (!recipe.isFromEngineJson()) {
      return !engine.isJar() && Starter.isUntouched(files.text(engine.start()));
    }
    // A starter may merely lie beside the program that the command runs.
    String command = String.join(" ", recipe.command());
    return ownCode(files).stream().allMatch(AuxiliaryFiles::isTest)
        && files.paths().stream()
            .filter(path -> FileKinds.isCode(path) && Starter.isUntouched(files.text(path)))
            .anyMatch(
                path -> !recipe.build().isEmpty() || command.contains(TreePaths.nameOf(path)));
  }

  /**
   * Tells whether each file that the harness asks for is a starter, or one of the harness's own.
   */
  private static boolean isUntouched(Project project, Harness harness) {
    FileTree own = project.own();
    return own.paths().stream()
        .filter(
            path ->
                harness.handIn().isEmpty()
                    ? FileKinds.isCode(path) && !AuxiliaryFiles.isTest(path)
                    : harness.handIn().stream().anyMatch(wanted -> wanted.isMetBy(path)))
        .allMatch(path -> Starter.isUntouched(own.text(path)));
  }

  private static List<String> ownCode(FileTree files) {
    return files.paths().stream()
        .filter(path -> FileKinds.isCode(path) && !Starter.isUntouched(files.text(path)))
        .toList();
  }
}
