package org.awale.referee.submission.build;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileTreeReader;
import org.awale.referee.submission.archive.TreePaths;
import org.awale.referee.submission.detect.AuxiliaryFiles;
import org.awale.referee.submission.detect.DetectedEngine;
import org.awale.referee.submission.detect.Narrowing;

/** Finds the engine among the programs that a Makefile made. */
final class MadeProgram {
  private static final Pattern NO_PROGRAM = Pattern.compile(".*\\.(o|obj|a|dylib|dll|so[.0-9]*)");
  private static final String ELF = "\u007fELF";
  private static final byte[] MACH_O = HexFormat.of().parseHex("cffaedfe");

  private MadeProgram() {}

  /** Returns the path of the engine in the folder that make left. */
  static String pathIn(Path built, DetectedEngine engine) throws EngineFailure, IOException {
    Map<String, Content> programs = new TreeMap<>();
    collectPrograms(built, "", programs);
    // A script that was handed in is a tool. A binary may have been made again just as it was.
    Predicate<String> isNew = path -> !engine.files().holds(path, programs.get(path));
    Function<String, Content> content = path -> Objects.requireNonNull(programs.get(path));
    Predicate<String> speaks = path -> content.apply(path).contains("uciok");
    List<String> left =
        programs.keySet().stream()
            .filter(isNew.or(speaks.and(path -> content.apply(path).startsWith(ELF))))
            .toList();
    String stem = TreePaths.nameOf(engine.start()).replaceFirst("\\.\\w+$", "");
    left = Narrowing.preferring(Narrowing.preferring(left, isNew), speaks);
    left = Narrowing.least(left, path -> AuxiliaryFiles.markerCount(path + ".out"));
    left = Narrowing.preferring(left, path -> TreePaths.nameOf(path).equals(stem));
    left = Narrowing.preferring(left, path -> TreePaths.nameOf(path).equals("engine"));
    if (left.size() != 1) {
      throw new EngineFailure(
          left.isEmpty()
              ? Cause.of(CauseKind.MADE_NO_PROGRAM)
              : Cause.of(CauseKind.MADE_SEVERAL_PROGRAMS)
                  .with(Argument.PATH, DetectedEngine.listed(left)));
    }
    return left.get(0);
  }

  private static void collectPrograms(Path folder, String prefix, Map<String, Content> programs)
      throws IOException {
    for (Path child : Folders.list(folder)) {
      String path = prefix + Folders.nameOf(child);
      if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
        collectPrograms(child, path + "/", programs);
      } else if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)
          && !NO_PROGRAM.matcher(path).matches()
          && isProgram(head(child, 4))) {
        programs.put(path, head(child, FileTreeReader.MAX_MIB << 20));
      }
    }
  }

  private static boolean isProgram(Content head) {
    return head.startsWith(MACH_O) || Stream.of(ELF, "MZ", "#!").anyMatch(head::startsWith);
  }

  private static Content head(Path file, int bytes) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new Content(in.readNBytes(bytes));
    }
  }
}
