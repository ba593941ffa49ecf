package org.awale.referee.submission.detect;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.FileTreeReader;
import org.awale.referee.submission.archive.LeftOut;
import org.awale.referee.submission.archive.LocalUpload;
import org.awale.referee.submission.archive.ToolFolders;
import org.awale.referee.submission.archive.TreePaths;

/**
 * The teacher's files that are laid over each submission, as they were when they were read.
 *
 * @param recipe what its engine.json says
 * @param handIn what each student must hand in
 */
public record Harness(Path folder, FileTree files, Recipe recipe, List<WantedFile> handIn) {
  /** Its name in a fingerprint. */
  public static final String ASPECT = "harness";

  private static final String EXAMPLE =
      "{\"handIn\": \"player.py\", \"command\": \"python3 main.py\"}";

  /** What editors and tools leave, besides the clutter that no reading takes. */
  private static final Pattern JUNK =
      Pattern.compile(
          "(?<![^/])(\\.\\w*_(cache|checkpoints)/|\\.git\\w+$|\\.?#[^/]*$|\\.[^/]*\\.sw[a-p]$)"
              + "|(~|\\.bak|\\.orig|\\.rej)$");

  private static final Pattern COMPILED = Pattern.compile("(?i).*\\.(class|py[co]|o|obj|gch)");

  /** Reads a folder, or throws with the teacher's slip. */
  public static Harness read(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new InputException(
          Files.exists(folder)
              ? folder + " is a file. Name the folder that holds the harness's engine.json."
              : "there is no folder " + folder + ". Check its path.");
    }
    try {
      Set<String> links = new TreeSet<>();
      FileTree all =
          FileTreeReader.read(
              new LocalUpload(folder),
              ToolFolders.Fate.LEFT_OUT,
              (path, reason) -> {
                if (reason.equals(LeftOut.LINK)) {
                  links.add(path);
                }
              });
      Predicate<String> isMeant = meantIn(all);
      Optional<String> link = links.stream().filter(isMeant).findFirst();
      if (link.isPresent()) {
        throw new InputException(
            Text.quoted(link.get()) + " " + LeftOut.LINK + ". Put a copy of it into the harness.");
      }
      return of(folder, all.only(isMeant));
    } catch (InputException e) {
      throw e.at(folder.toString());
    }
  }

  private static Harness of(Path folder, FileTree all) {
    if (!all.has(FileKinds.ENGINE_JSON)) {
      throw new InputException(
          "a harness needs an engine.json at its top, which says how to build and start an engine, as in "
              + EXAMPLE
              + ".");
    }
    EngineJson json = EngineJson.parse(all.content(FileKinds.ENGINE_JSON));
    if (json.handIn().isEmpty()) {
      throw new InputException(
          "its engine.json needs \"handIn\", the file that each student hands in, as in "
              + EXAMPLE
              + ".");
    }
    for (WantedFile wanted : json.handIn()) {
      for (String path : all.paths()) {
        if (wanted.isNamed() && wanted.isMetBy(path)) {
          throw new InputException(
              "it holds "
                  + Text.quoted(path)
                  + ", which \"handIn\" asks the students for, and so would replace every student's."
                  + " Move it out of the harness.");
        }
      }
      if (all.hasFolder(wanted.path() + "/")) {
        throw new InputException(
            Text.quoted(wanted.path())
                + " in \"handIn\" is a folder. End it with a / to ask for the files in it.");
      }
    }
    FileTree files =
        withoutBuilds(all, json)
            .converted(
                (path, content) ->
                    path.endsWith(".py") ? SourceEncoding.readable(path, content) : content);
    return new Harness(folder, files, json.recipe(), json.handIn());
  }

  /** A teacher who has tried the harness in its folder must not have that build play for all. */
  private static FileTree withoutBuilds(FileTree all, EngineJson json) {
    Set<String> sources =
        Stream.concat(
                all.paths().stream().filter(FileKinds::isCode),
                json.handIn().stream().map(WantedFile::path))
            .map(Harness::unitOf)
            .collect(Collectors.toSet());
    String program = json.recipe().build().isEmpty() ? "" : programOf(json.recipe());
    return all.only(
        path ->
            !(isCompiled(path) && sources.contains(unitOf(path)))
                && !(path.equals(program) && all.content(path).contains("\0")));
  }

  /** Returns what tells the teacher's files from junk, and from a virtual environment. */
  private static Predicate<String> meantIn(FileTree all) {
    return path ->
        !JUNK.matcher(path).find()
            && TreePaths.upFrom(TreePaths.folderOf(path)).stream()
                .noneMatch(folder -> !folder.isEmpty() && all.has(folder + "pyvenv.cfg"));
  }

  /** Returns the path that the program of its command has, if that is one of the files. */
  static String programOf(Recipe recipe) {
    return recipe.command().get(0).replaceFirst("^\\./", "");
  }

  static boolean isCompiled(String path) {
    return COMPILED.matcher(path).matches();
  }

  /**
   * Returns what a source and its compiled files have in common, such as Board of Board$1.class.
   */
  private static String unitOf(String path) {
    return TreePaths.nameOf(path).replaceFirst("[.$].*", "");
  }
}
