package org.awale.referee.submission.detect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Fault;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.FileTreeReader;
import org.awale.referee.submission.archive.Folders;
import org.awale.referee.submission.archive.TreePaths;

/** Runs a student's Makefile, and finds the program among what it made. */
public final class Makefile {
  static final String KIND = "Makefile";

  private static final Pattern NO_PROGRAM = Pattern.compile(".*\\.(o|obj|a|dylib|dll|so[.0-9]*)");
  private static final List<String> PROGRAM_MARKS =
      List.of("\u007fELF", "MZ", "\u00cf\u00fa\u00ed\u00fe", "#!");

  private Makefile() {}

  /** Finds the Makefile beside a source, or one further up that names the way to it. */
  static Optional<String> above(FileTree tree, String source) {
    String below = "";
    for (String folder : TreePaths.upFrom(FileTree.folderOf(source))) {
      for (String name : List.of("GNUmakefile", "makefile", "Makefile")) {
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
    String name = FileTree.nameOf(source);
    String object = name.replaceFirst("\\.\\w+$", ".o");
    return above(tree, source)
        .map(tree::content)
        .filter(text -> text.contains(name) || text.contains(object))
        .isPresent();
  }

  /** Everything is made anew, since the programs and objects handed in are another machine's. */
  static Recipe recipe(String kind, ProjectFolder folder, String makefile) {
    String where = folder.forBuild(FileTree.folderOf(makefile));
    return folder.recipe(
        kind, List.of("make", "-B", "--no-print-directory", "-C", where), List.of());
  }

  /** Returns the path of the engine in the folder that make left. */
  public static String programIn(Path built, DetectedEngine layout)
      throws EngineFailure, IOException {
    Map<String, String> programs = new TreeMap<>();
    collectPrograms(built, "", programs);
    // A script that was handed in is a tool. A binary may have been made again just as it was.
    Predicate<String> isNew = path -> !layout.files().holds(path, programs.get(path));
    Predicate<String> speaks = path -> programs.getOrDefault(path, "").contains("uciok");
    List<String> left =
        programs.keySet().stream()
            .filter(
                path ->
                    isNew.test(path)
                        || (speaks.test(path)
                            && programs.getOrDefault(path, "").startsWith("\u007f")))
            .toList();
    String stem = FileTree.nameOf(layout.start()).replaceFirst("\\.\\w+$", "");
    left = MainFile.preferring(MainFile.preferring(left, isNew), speaks);
    left = MainFile.least(left, path -> AuxiliaryFiles.markerCount(path + ".out"));
    left = MainFile.preferring(left, path -> FileTree.nameOf(path).equals(stem));
    left = MainFile.preferring(left, path -> FileTree.nameOf(path).equals("engine"));
    if (left.size() != 1) {
      throw new EngineFailure(
          Fault.NO_START,
          left.isEmpty()
              ? "Its Makefile made no program."
              : "Its Makefile made several programs: " + DetectedEngine.listed(left) + ".",
          "Have make build one program, or add an engine.json that says which to run.");
    }
    return left.get(0);
  }

  private static void collectPrograms(Path folder, String prefix, Map<String, String> programs)
      throws IOException {
    for (Path child : Folders.list(folder)) {
      String path = prefix + Folders.nameOf(child);
      if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
        collectPrograms(child, path + "/", programs);
      } else if (Files.isRegularFile(child, LinkOption.NOFOLLOW_LINKS)
          && !NO_PROGRAM.matcher(path).matches()
          && PROGRAM_MARKS.stream().anyMatch(head(child, 4)::startsWith)) {
        programs.put(path, head(child, FileTreeReader.MAX_MIB << 20));
      }
    }
  }

  private static String head(Path file, int bytes) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(bytes), ISO_8859_1);
    }
  }
}
