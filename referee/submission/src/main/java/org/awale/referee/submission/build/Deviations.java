package org.awale.referee.submission.build;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.TreePaths;
import org.awale.referee.submission.detect.DetectedEngine;
import org.awale.referee.submission.detect.Recipe;

/** Says how a submission was built otherwise than as its author wrote it. */
final class Deviations {
  private static final String HEADING = "Not built as written: ";
  private static final Set<String> OTHER_BUILDS =
      Set.of(
          "CMakeLists.txt",
          "meson.build",
          "SConstruct",
          "pom.xml",
          "build.gradle",
          "build.gradle.kts",
          "build.xml",
          "build.sh",
          "compile.sh",
          "build.bat",
          "setup.py");

  private static final Pattern ERROR =
      Pattern.compile(
          "(?i)\\berror(:| [0-9])|not found|no such file|undefined reference|\\*\\*\\*");
  private static final int ERROR_LINES = 3;

  private Deviations() {}

  /** Says that one way to build a submission failed, with the error, and which way was taken. */
  static String ofFallback(Recipe failed, EngineFailure failure, Recipe taken) {
    return Text.printable(
        HEADING
            + (failed.isMake()
                ? "Its Makefile was given up, and none of its flags were used. "
                : "Compiling with " + quoted(failed) + " was given up. ")
            + failure.getMessage()
            + error(failure)
            + " It was compiled with "
            + quoted(taken)
            + " instead.");
  }

  /** Says that a recipe works now, and is not taken, since it failed in an earlier run. */
  static String ofEarlierBuild(Recipe working, Recipe taken) {
    return Text.printable(
        HEADING
            + (working.isMake() ? "Its Makefile" : "Compiling with " + quoted(working))
            + " works now, but failed in an earlier run. So that all its games are of one program,"
            + " it stays as it was compiled then, with "
            + quoted(taken)
            + ". To change that, edit one of its files and replace the entry.");
  }

  /** Names the requirements that are not met. The engine may well do without them. */
  static String ofRequirements(Cause unmet) {
    return Text.printable(
        HEADING + unmet + " Nothing is installed for it, and it plays if it can do without.");
  }

  /** Names the sources whose encoding had to be assumed. */
  static List<String> ofEncoding(DetectedEngine engine) {
    return engine.western().isEmpty()
        ? List.of()
        : List.of(
            Text.printable(
                HEADING
                    + "What is not UTF-8 was read as Windows-1252: "
                    + DetectedEngine.listed(engine.western())
                    + ". Save it as UTF-8, to be sure of its letters."));
  }

  /**
   * Names the files beside or above the main file that say how to build it, and that nothing reads.
   * An author's own build or jar may have used any of them.
   */
  static List<String> ofUnusedBuildFiles(DetectedEngine engine, Recipe taken) {
    if (taken.isMake() || engine.isJar() || taken.isFromEngineJson()) {
      return List.of();
    }
    boolean triedMake = engine.recipe().isMake();
    return Stream.concat(
            namesAbove(engine.start(), engine.files().paths().stream()),
            namesAbove(engine.main(), engine.idle().keySet().stream()))
        .distinct()
        .filter(name -> OTHER_BUILDS.contains(name) || (FileKinds.isMakefile(name) && !triedMake))
        .map(
            name ->
                HEADING
                    + "Its "
                    + name
                    + " was not run, so none of its settings were used. To have it run, name the command in an engine.json.")
        .toList();
  }

  private static Stream<String> namesAbove(String main, Stream<String> paths) {
    return paths.filter(path -> main.startsWith(TreePaths.folderOf(path))).map(TreePaths::nameOf);
  }

  private static String quoted(Recipe recipe) {
    return "`" + Text.shortened(String.join(" ", recipe.build()), 200) + "`";
  }

  /** Returns the first lines that look like errors, or else the last lines. */
  private static String error(EngineFailure failure) {
    ExitReport left = failure.exitReport();
    List<String> all = left.output().lines().filter(line -> !line.isBlank()).toList();
    List<String> errors =
        Stream.concat(all.stream().filter(ERROR.asPredicate()), left.notes().lines())
            .limit(ERROR_LINES)
            .toList();
    List<String> shown =
        errors.isEmpty() ? all.subList(Math.max(0, all.size() - ERROR_LINES), all.size()) : errors;
    return shown.isEmpty()
        ? ""
        : " It said: `"
            + String.join(
                " | ", shown.stream().map(line -> Text.shortened(line.strip(), 160)).toList())
            + "`.";
  }
}
