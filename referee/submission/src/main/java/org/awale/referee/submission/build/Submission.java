package org.awale.referee.submission.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.awale.referee.arbiter.player.Protocol;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.submission.archive.FileKinds;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.FileTreeReader;
import org.awale.referee.submission.archive.LeftOut;
import org.awale.referee.submission.archive.LocalUpload;
import org.awale.referee.submission.archive.ToolFolders;
import org.awale.referee.submission.archive.Upload;
import org.awale.referee.submission.detect.Assignment;
import org.awale.referee.submission.detect.CopyDetection;
import org.awale.referee.submission.detect.DetectedEngine;
import org.awale.referee.submission.detect.Origin;
import org.awale.referee.submission.detect.Project;

/**
 * What one student handed in.
 *
 * @param fingerprint what tells this version from any other
 * @param leftOut a sentence for each file or folder that does not play, with the reason
 * @param problem why the submission was not understood, or ""
 */
public record Submission(
    String name,
    Upload source,
    Assignment assignment,
    Map<String, String> fingerprint,
    Engine engine,
    List<String> leftOut,
    String problem) {
  /**
   * What plays. Its texts are empty if the submission was not understood.
   *
   * @param kind what the engine was taken for, such as "Python"
   * @param main the file that the engine starts in
   * @param alternatives the other files that looked like an engine
   * @param filesHash the same for the same files, however they were packed, wrapped or saved
   * @param codeHash the same for the same code, whatever its files are called or come with
   * @param protocol the one that its engine.json names
   */
  public record Engine(
      String kind,
      Origin origin,
      String main,
      List<String> alternatives,
      String filesHash,
      String codeHash,
      Optional<Protocol> protocol) {
    private static final Engine NONE =
        new Engine("", Origin.OWN, "", List.of(), "", "", Optional.empty());

    public boolean isUntouchedStarter() {
      return origin == Origin.STARTER;
    }

    /** Names the main file and any that were passed over, as in "bot.py, not old/engine.py". */
    public String choice() {
      return alternatives.isEmpty() ? main : main + ", not " + DetectedEngine.listed(alternatives);
    }
  }

  /** Tells whether a path is of a kind that students hand in. */
  public static boolean isCandidate(Path path) {
    return Files.isDirectory(path)
        || (Files.isRegularFile(path)
            && !FileKinds.submissionEnding(Folders.nameOf(path)).isEmpty());
  }

  /** Returns the name of the entry that a folder or a file stands for. */
  public static String entryName(String fileName, boolean isFolder) {
    String name = Text.printable(isFolder ? fileName : FileKinds.stem(fileName));
    return Text.asEntryName(Text.isInvisible(name) ? Text.quoted(name) : name.strip());
  }

  /** Looks at a folder or a file, and neither builds nor writes anything. */
  public static Submission inspect(Path source, Assignment assignment) {
    return inspect(
        entryName(Folders.nameOf(source), Files.isDirectory(source)),
        new LocalUpload(source),
        assignment);
  }

  /** Looks at a folder or a file that is a whole engine. */
  public static Submission inspect(Path source) {
    return inspect(source, Assignment.NONE);
  }

  /** Looks at files that are a whole engine. */
  public static Submission inspect(String fullName, Upload source) {
    return inspect(fullName, source, Assignment.NONE);
  }

  /**
   * Looks at files from anywhere. Stored runs have fingerprints that take in the tools' folders, so
   * those count wherever the same file would play with them.
   */
  public static Submission inspect(String fullName, Upload source, Assignment assignment) {
    String name = Text.asEntryName(fullName);
    LeftOut leftOut = new LeftOut();
    Submission read = read(name, source, assignment, ToolFolders.Fate.LEFT_OUT, leftOut);
    if (!leftOut.hasToolFolders() || assignment.harness().isPresent()) {
      return read;
    }
    Submission whole = read(name, source, assignment, ToolFolders.Fate.KEPT, new LeftOut());
    return whole.engine.main.equals(read.engine.main)
        ? new Submission(
            name, source, assignment, whole.fingerprint, read.engine, read.leftOut, read.problem)
        : read;
  }

  private static Submission read(
      String name, Upload source, Assignment assignment, ToolFolders.Fate tools, LeftOut leftOut) {
    FileTree loose = null;
    try {
      loose = FileTreeReader.read(source, tools, leftOut::add);
      Project project = Project.of(loose, assignment, tools, leftOut);
      DetectedEngine detected = project.engine();
      Engine engine =
          new Engine(
              assignment.harness().isPresent() ? "with the harness" : detected.recipe().kind(),
              CopyDetection.origin(project, assignment),
              project.main(),
              project.alternatives(),
              detected.files().hash(),
              CopyDetection.codeHash(project),
              Optional.of(detected.recipe().protocol())
                  .filter(label -> !label.isEmpty())
                  .map(Protocol::parse));
      Map<String, String> fingerprint =
          fingerprint(assignment, detected.plan().mainFolder().hash(), engine.filesHash);
      return new Submission(name, source, assignment, fingerprint, engine, leftOut.sentences(), "");
    } catch (InputException notUnderstood) {
      String hash = RefusedHash.of(loose);
      Map<String, String> fingerprint =
          fingerprint(assignment, hash, loose == null ? hash : loose.hash());
      String problem = Text.printable(String.valueOf(notUnderstood.getMessage()));
      return new Submission(
          name, source, assignment, fingerprint, Engine.NONE, leftOut.sentences(), problem);
    }
  }

  /** The oldest stored runs have only the hash of the main file's folder. */
  private static Map<String, String> fingerprint(
      Assignment assignment, String mainFolderHash, String filesHash) {
    Map<String, String> aspects = new TreeMap<>(assignment.fingerprint());
    aspects.put("submission", mainFolderHash);
    aspects.put("submission's project", filesHash);
    return aspects;
  }

  /**
   * Reads afresh the source files of what plays, by their paths in the engine's folder. There are
   * none if the submission was not understood.
   */
  public SortedMap<String, byte[]> sourceFiles() {
    SortedMap<String, byte[]> sources = new TreeMap<>();
    if (isUnderstood()) {
      Project.read(source, assignment)
          .sources()
          .files()
          .forEach((path, content) -> sources.put(path, content.bytes()));
    }
    return sources;
  }

  /** Returns what its engine speaks in a class that names a protocol for all. */
  public Protocol protocol(Protocol ofClass) {
    return engine.protocol().orElse(ofClass);
  }

  public boolean isUnderstood() {
    return problem.isEmpty();
  }

  /** Returns what the author should know of how the submission was read. */
  public List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (isUnderstood()) {
      remarks.add("Main file: " + engine.choice());
    }
    leftOut.forEach(sentence -> remarks.add("Left out: " + sentence));
    if (engine.isUntouchedStarter()) {
      remarks.add("This is still the untouched starter.");
    } else if (engine.origin == Origin.BUILT_IN) {
      remarks.add("This holds Awale's built-in engine, and a teacher is told so.");
    }
    return remarks;
  }

  Submission named(String other) {
    return new Submission(
        Text.asEntryName(other), source, assignment, fingerprint, engine, leftOut, problem);
  }
}
