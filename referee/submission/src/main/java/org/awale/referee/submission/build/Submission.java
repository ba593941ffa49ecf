package org.awale.referee.submission.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.FileTreeReader;
import org.awale.referee.submission.archive.Folders;
import org.awale.referee.submission.archive.LeftOut;
import org.awale.referee.submission.archive.LocalUpload;
import org.awale.referee.submission.archive.ToolFolders;
import org.awale.referee.submission.archive.Upload;
import org.awale.referee.submission.detect.DetectedEngine;
import org.awale.referee.submission.detect.Origin;
import org.awale.referee.submission.detect.Project;

/**
 * What one student handed in.
 *
 * @param hash the same for the same files in the main file's folder, however they were packed,
 *     wrapped or saved
 * @param projectHash the same for all that plays, with the resources, libraries and data outside
 *     that folder
 * @param fingerprint what tells this version from any other
 * @param codeHash the same for the same code, whatever its files are called or come with
 * @param kind what it was taken for, such as "Python", or "" if it was not understood
 * @param main the file that its engine starts in, or "" if it was not understood
 * @param alternatives the other files that looked like an engine
 * @param leftOut a sentence for each file or folder that is no part of what plays, with the reason
 * @param problem why it was not understood, or ""
 */
public record Submission(
    String name,
    Upload source,
    String hash,
    String projectHash,
    Map<String, String> fingerprint,
    String codeHash,
    String kind,
    Origin origin,
    String main,
    List<String> alternatives,
    List<String> leftOut,
    String problem) {
  private static final int MAX_NAME_LENGTH = 100;

  /** Archives that cannot be opened count too, so that their authors learn why they lost. */
  private static final Pattern EXTENSION =
      Pattern.compile(
          "(?i)(?<=.)\\.(zip|jar|py|java|c|cpp|cc|cxx|rar|7z|tar|tgz|tbz2?|txz|tzst|tar\\.(gz|bz2|xz|zst))$");

  /** Tells whether a path is of a kind that students hand in. */
  public static boolean isCandidate(Path path) {
    return Files.isDirectory(path)
        || (Files.isRegularFile(path) && !extensionOf(Folders.nameOf(path)).isEmpty());
  }

  /** Looks at a folder or a file, and neither builds nor writes anything. */
  public static Submission inspect(Path source) {
    String file = Folders.nameOf(source);
    int suffix = Files.isDirectory(source) ? 0 : extensionOf(file).length();
    String name = Text.printable(file.substring(0, file.length() - suffix));
    return inspect(
        Text.isInvisible(name) ? Text.quoted(name) : name.strip(), new LocalUpload(source));
  }

  /**
   * The same, for files from anywhere. Stored runs have fingerprints that take in the tools'
   * folders, so those count wherever the same file would play with them.
   */
  public static Submission inspect(String fullName, Upload source) {
    String name = truncated(fullName);
    LeftOut leftOut = new LeftOut();
    Submission read = read(name, source, ToolFolders.Fate.LEFT_OUT, leftOut);
    if (!leftOut.hasToolFolders()) {
      return read;
    }
    Submission whole = read(name, source, ToolFolders.Fate.KEPT, new LeftOut());
    return whole.main.equals(read.main) ? read.with(name, whole.fingerprint) : read;
  }

  private static Submission read(
      String name, Upload source, ToolFolders.Fate tools, LeftOut leftOut) {
    FileTree loose = null;
    try {
      loose = FileTreeReader.read(source, tools, leftOut::add);
      Project project = Project.of(loose, tools, leftOut);
      DetectedEngine layout = project.layout();
      String hash = layout.placement().core().hash();
      String projectHash = layout.files().hash();
      return new Submission(
          name,
          source,
          hash,
          projectHash,
          fingerprint(hash, projectHash),
          CopyDetection.codeHash(layout),
          layout.recipe().kind(),
          CopyDetection.origin(layout),
          project.main(),
          project.alternatives(),
          leftOut.sentences(),
          "");
    } catch (InputException notUnderstood) {
      String hash = RefusedHash.of(loose);
      String whole = loose == null ? hash : loose.hash();
      String problem = Text.printable(String.valueOf(notUnderstood.getMessage()));
      return new Submission(
          name,
          source,
          hash,
          whole,
          fingerprint(hash, whole),
          "",
          "",
          Origin.OWN,
          "",
          List.of(),
          leftOut.sentences(),
          problem);
    }
  }

  /** A run of release 1.0.0 has only the first of these. */
  private static Map<String, String> fingerprint(String hash, String projectHash) {
    return Map.of("submission", hash, "submission's project", projectHash);
  }

  /**
   * Reads afresh the source files of what plays, by their paths in the engine's folder. There are
   * none if it was not understood.
   */
  public SortedMap<String, byte[]> sourceFiles() {
    SortedMap<String, byte[]> sources = new TreeMap<>();
    if (problem.isEmpty()) {
      Project.read(source)
          .sources()
          .files()
          .forEach((path, content) -> sources.put(path, content.getBytes(ISO_8859_1)));
    }
    return sources;
  }

  /** Tells whether it is still a starter. */
  public boolean untouched() {
    return origin == Origin.STARTER;
  }

  /** Names the main file and any that were passed over, as in "bot.py, not old/engine.py". */
  public String choice() {
    return alternatives.isEmpty() ? main : main + ", not " + DetectedEngine.listed(alternatives);
  }

  /** Returns what its author should know of how it was read. */
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (!main.isEmpty()) {
      remarks.add("Main file: " + choice());
    }
    leftOut.forEach(sentence -> remarks.add("Left out: " + sentence));
    if (untouched()) {
      remarks.add("This is still the untouched starter.");
    } else if (origin == Origin.BUILT_IN) {
      remarks.add("This holds Awale's built-in engine, and a teacher is told so.");
    }
    return remarks;
  }

  Submission named(String other) {
    return with(truncated(other), fingerprint);
  }

  private Submission with(String otherName, Map<String, String> otherFingerprint) {
    return new Submission(
        otherName,
        source,
        hash,
        projectHash,
        otherFingerprint,
        codeHash,
        kind,
        origin,
        main,
        alternatives,
        leftOut,
        problem);
  }

  private static String truncated(String name) {
    return name.length() <= MAX_NAME_LENGTH
        ? name
        : name.substring(0, MAX_NAME_LENGTH - 9) + "~" + Hashes.ofText(name).substring(0, 8);
  }

  public static String extensionOf(String file) {
    Matcher extension = EXTENSION.matcher(file);
    return extension.find() ? extension.group().toLowerCase(Locale.ROOT) : "";
  }
}
