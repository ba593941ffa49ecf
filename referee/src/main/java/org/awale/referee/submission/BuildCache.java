package org.awale.referee.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.awale.referee.player.Connector;
import org.awale.referee.player.EngineFailure;
import org.awale.referee.player.Fault;
import org.awale.referee.player.MachineFailure;
import org.awale.referee.player.process.ProcessLink;
import org.awale.referee.player.sandbox.Confinement;
import org.awale.referee.player.sandbox.MachineCheck;
import org.awale.referee.player.sandbox.Sandbox;
import org.awale.referee.text.Hashes;
import org.awale.referee.text.InputException;
import org.awale.referee.text.TempFolders;
import org.awale.referee.text.Text;
import org.awale.referee.text.TextFiles;
import org.awale.referee.text.Windows;

/**
 * Builds submissions in copies, and keeps each under a hash of what went into it. A build appears
 * there whole, by one rename, so a kill leaves only scratch folders behind. Failures are not kept:
 * the cause may be a tool that an engine.json names, and that is yet to be installed.
 */
public record BuildCache(Path builds, Confinement confinement, Duration timeLimit) {
  public static final Duration TIME_LIMIT = Duration.ofSeconds(60);

  private static final String SCRATCH = "unfinished-";
  private static final String FOOTPRINT = ".awale-footprint";
  private static final Map<String, Map<String, String>> TRIAL_PROGRAMS =
      Map.of(
          "C", Map.of("engine.c", "#include <stdio.h>\nint main(void) { return 0; }\n"),
          "C++", Map.of("engine.cpp", "#include <cstdio>\nint main() { return 0; }\n"));

  /**
   * Returns the way to start a submission.
   *
   * @throws EngineFailure if the submission is at fault
   * @throws IOException if the machine is, as with a full disk
   */
  Connector build(Submission submission) throws EngineFailure, IOException {
    Layout layout = readLayout(submission);
    Optional<Sandbox> sandbox = confinement.sandbox();
    layout.recipe().requireTools();
    Path built = folderFor(layout);
    if (!isWhole(built)) {
      makeOrBlame(submission.name(), layout);
    }
    List<String> words = withLocalProgram(layout.recipe().command(), built);
    if (sandbox.isEmpty()
        && words.get(0).startsWith("./")
        && !TempFolders.allowsPrograms(builds.toFile())) {
      throw new MachineFailure(
          "no program may run from "
              + builds
              + ", as on a disk that is mounted noexec. Choose another folder with --out.");
    }
    List<String> command = AsciiCommand.of(words);
    Connector connector =
        sandbox.isPresent()
            ? sandbox.get().inCopy(command, built, Folders.footprint(built))
            : (slot, limit) -> ProcessLink.start(command, built, confinement.reaper());
    String label = "awale: started from " + layout.main() + ", as: " + String.join(" ", words);
    return new CommandNoteConnector(connector.needing(built), Text.shortened(label, 400));
  }

  /** Removes what interrupted builds left. Nobody else may be building in the folder. */
  void removeUnfinished(Consumer<String> warnings) {
    try {
      for (Path child : Files.isDirectory(builds) ? Folders.list(builds) : List.<Path>of()) {
        if (Folders.nameOf(child).startsWith(SCRATCH)) {
          Folders.delete(child);
        }
      }
    } catch (IOException e) {
      warnings.accept(
          "Could not remove the unfinished builds in " + builds + ": " + TextFiles.reason(e) + ".");
    }
  }

  /**
   * Returns the way to start a submission or, if it is at fault, one that fails with the evidence.
   */
  public Connector buildOrFailingConnector(Submission submission) throws IOException {
    try {
      return build(submission);
    } catch (EngineFailure failure) {
      return failingConnector(failure);
    }
  }

  static Connector failingConnector(EngineFailure failure) {
    return (slot, limit) -> {
      throw failure;
    };
  }

  private static Layout readLayout(Submission submission) throws EngineFailure {
    try {
      Layout layout = Layout.of(FileTreeReader.read(submission.source()));
      if (!layout.files().hash().equals(submission.hash())) {
        throw new MachineFailure(
            submission.source().place() + " changed while the run was starting.");
      }
      return layout;
    } catch (InputException e) {
      throw new EngineFailure(
          Fault.NO_START,
          "The submission was not understood: " + e.getMessage(),
          "Correct that, and run awale check on the very file or folder that you hand in.");
    }
  }

  private Path folderFor(Layout layout) {
    String inputs =
        layout.files().hash() + layout.recipe().build() + confinement.sandbox().isPresent();
    return builds.toAbsolutePath().resolve(Hashes.ofText(inputs).substring(0, 32));
  }

  /** What cleans a scratch disk takes old files, and leaves their folders. */
  private static boolean isWhole(Path built) throws IOException {
    Path note = built.resolve(FOOTPRINT);
    String bytes = Files.isRegularFile(note) ? Files.readString(note, ISO_8859_1) : "";
    return bytes.matches("[0-9]{18}") && Folders.footprint(built) >= Long.parseLong(bytes);
  }

  private void makeOrBlame(String entry, Layout layout) throws EngineFailure, IOException {
    MachineCheck machine = new MachineCheck(confinement, builds);
    for (int attempt = 1; ; attempt++) {
      try {
        make(layout);
        return;
      } catch (EngineFailure failure) {
        machine.requireBlameless(entry, failure.exitReport(), List.of(), 0);
        if (attempt > 1 || !MachineCheck.complainsOfShortage(failure.exitReport())) {
          requireWorkingCompiler(layout.recipe().kind());
          throw failure;
        }
      }
    }
  }

  /** A compiler may be installed without its assembler, headers or libraries. */
  private void requireWorkingCompiler(String kind) throws IOException {
    Map<String, String> trial = TRIAL_PROGRAMS.get(kind);
    if (trial == null) {
      return;
    }
    Path scratch = Files.createTempDirectory(builds, SCRATCH);
    try {
      new BuildCache(scratch, confinement, timeLimit)
          .make(Layout.of(new FileTree(new TreeMap<>(trial))));
    } catch (EngineFailure failure) {
      throw new MachineFailure(
          "this machine cannot build even an empty program in "
              + kind
              + ": "
              + Text.quoted(failure.exitReport().stderr().strip())
              + ". Install the whole compiler.",
          failure);
    } finally {
      Folders.delete(scratch);
    }
  }

  private void make(Layout layout) throws EngineFailure, IOException {
    Path built = folderFor(layout);
    Path scratch = Files.createTempDirectory(Files.createDirectories(builds), SCRATCH);
    try {
      Path copy = Folders.create(scratch.toAbsolutePath().resolve("copy"));
      layout.files().writeTo(copy);
      List<String> build = AsciiCommand.of(layout.recipe().build());
      Path made = build.isEmpty() ? copy : new Build(confinement, timeLimit).run(build, copy);
      Files.deleteIfExists(made.resolve(FOOTPRINT));
      // The note counts itself, so its length is fixed.
      Folders.write(made, FOOTPRINT, new byte[18]);
      Files.writeString(
          made.resolve(FOOTPRINT), String.format(Locale.ROOT, "%018d", Folders.footprint(made)));
      if (Files.exists(built) && !isWhole(built)) {
        Files.move(built, scratch.resolve("damaged"));
      }
      publish(made, built);
    } catch (EngineFailure failure) {
      throw failure.advising(failure.advice() + " It was built from " + layout.main() + ".");
    } catch (FileAlreadyExistsException e) {
      throw new EngineFailure(
          Fault.NO_START,
          "It has two files that get the same name on this machine.",
          "Rename " + FileTree.nameOf(String.valueOf(e.getFile())) + ".");
    } finally {
      Folders.delete(scratch);
    }
  }

  private static void publish(Path made, Path built) throws IOException {
    try {
      Windows.onceClosed(() -> Files.move(made, built, StandardCopyOption.ATOMIC_MOVE));
    } catch (IOException e) {
      boolean anotherWasFirst = Files.isDirectory(built);
      if (!anotherWasFirst) {
        throw e;
      }
    }
  }

  /** Students write "engine" for "./engine", as Windows lets them. */
  private static List<String> withLocalProgram(List<String> command, Path folder)
      throws IOException {
    String program = command.get(0);
    if (Folders.list(folder).stream()
        .noneMatch(file -> Folders.nameOf(file).equals(program) && Files.isRegularFile(file))) {
      return command;
    }
    return Stream.concat(Stream.of("./" + program), command.stream().skip(1)).toList();
  }
}
