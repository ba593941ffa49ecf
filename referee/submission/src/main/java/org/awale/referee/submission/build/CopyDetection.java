package org.awale.referee.submission.build;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.detect.AuxiliaryFiles;
import org.awale.referee.submission.detect.BareCode;
import org.awale.referee.submission.detect.BuiltInEngine;
import org.awale.referee.submission.detect.DetectedEngine;
import org.awale.referee.submission.detect.EngineJson;
import org.awale.referee.submission.detect.Origin;
import org.awale.referee.submission.detect.Recipe;
import org.awale.referee.submission.detect.Starter;

/** Detects identical submissions and unchanged starters by their source files alone. */
public final class CopyDetection {
  public static final Predicate<String> CODE =
      Pattern.compile(
              "(?i).*\\.(py|pyx|java|c|cc|cpp|cxx|h|hh|hpp|hxx|cs|go|rs|js|mjs|cjs|ts|kt|scala|clj"
                  + "|hs|ml|fs|rb|pl|lua|php|swift|zig|nim|d|jl|r|ex|erl|lisp|scm|rkt|pas|dart)")
          .asMatchPredicate();
  private static final Predicate<String> DOCUMENT =
      Pattern.compile("(?i)(.*/)?readme(\\.txt)?|.*\\.(md|pdf|docx?|odt|rtf|html|png|jpe?g)")
          .asMatchPredicate();

  private CopyDetection() {}

  /**
   * Returns a hash that is the same for the same code, whatever its layout, comments and file
   * names.
   */
  static String codeHash(DetectedEngine layout) {
    FileTree files = layout.files();
    List<String> paths = layout.isJar() ? List.of(layout.start()) : ownCode(files);
    if (paths.isEmpty()) {
      // A binary, or a language that is not known here: any file may be the program.
      paths = files.paths().stream().filter(DOCUMENT.negate()).toList();
    }
    return Hashes.ofText(
        paths.stream()
            .map(
                path ->
                    CODE.test(path) ? BareCode.of(path, files.content(path)) : files.content(path))
            .filter(code -> !code.isEmpty())
            .map(Hashes::ofText)
            .sorted()
            .collect(Collectors.joining()));
  }

  static Origin origin(DetectedEngine layout) {
    if (isUntouched(layout)) {
      return Origin.STARTER;
    }
    return BuiltInEngine.playsIn(layout) ? Origin.BUILT_IN : Origin.OWN;
  }

  /** Tells whether a submission's program is still a starter. */
  public static boolean isUntouched(DetectedEngine layout) {
    FileTree files = layout.files();
    Recipe recipe = layout.recipe();
    if (!recipe.kind().equals(EngineJson.NAME)) {
      return !layout.isJar() && Starter.isUntouched(files.content(layout.start()));
    }
    // A starter may merely lie beside the program that the command runs.
    String command = String.join(" ", recipe.command());
    return ownCode(files).stream().allMatch(AuxiliaryFiles::isTest)
        && files.paths().stream()
            .filter(path -> CODE.test(path) && Starter.isUntouched(files.content(path)))
            .anyMatch(path -> !recipe.build().isEmpty() || command.contains(FileTree.nameOf(path)));
  }

  private static List<String> ownCode(FileTree files) {
    return files.paths().stream()
        .filter(path -> CODE.test(path) && !Starter.isUntouched(files.content(path)))
        .toList();
  }
}
