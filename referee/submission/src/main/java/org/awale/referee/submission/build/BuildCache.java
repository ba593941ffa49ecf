package org.awale.referee.submission.build;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.process.AsciiCommand;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.sandbox.Confinement;
import org.awale.referee.arbiter.sandbox.MachineCheck;
import org.awale.referee.arbiter.sandbox.Sandbox;
import org.awale.referee.arbiter.text.Folders;
import org.awale.referee.arbiter.text.Hashes;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.TempFolders;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.TextFiles;
import org.awale.referee.arbiter.text.Windows;
import org.awale.referee.submission.archive.Content;
import org.awale.referee.submission.archive.FileTree;
import org.awale.referee.submission.archive.TreePaths;
import org.awale.referee.submission.detect.DetectedEngine;
import org.awale.referee.submission.detect.Project;
import org.awale.referee.submission.detect.Recipe;

/**
 * Builds submissions in copies, and keeps each under a hash of what went into it. A build appears
 * there whole, by one rename, so a kill leaves only scratch folders behind. Failures are not kept:
 * the cause may be a tool that an engine.json names, and that is yet to be installed.
 *
 * @param slot the slot whose core the builds keep to, while games are played in others
 */
public record BuildCache(
    Path builds, Confinement confinement, Duration timeLimit, OptionalInt slot) {
  public static final Duration TIME_LIMIT = Duration.ofSeconds(60);

  private static final String SCRATCH = "unfinished-";
  private static final String FOOTPRINT = ".awale-footprint";
  private static final Map<String, Map<String, Content>> TRIAL_PROGRAMS =
      Map.of(
          "C", Map.of("engine.c", Content.of("#include <stdio.h>\nint main(void) { return 0; }\n")),
          "C++", Map.of("engine.cpp", Content.of("#include <cstdio>\nint main() { return 0; }\n")));

  /**
   * A submission that is ready to play.
   *
   * @param deviations a sentence for each way in which it was not built as its author wrote it
   */
  public record Built(Connector connector, List<String> deviations) {}

  public BuildCache(Path builds, Confinement confinement, Duration timeLimit) {
    this(builds, confinement, timeLimit, OptionalInt.empty());
  }

  /**
   * Returns the way to start a submission.
   *
   * @throws EngineFailure if the submission is at fault
   * @throws IOException if the machine is, as with a full disk
   */
  Built build(Submission submission) throws EngineFailure, IOException {
    Project project = read(submission);
    project
        .engine()
        .plan()
        .recipes()
        .forEach(recipe -> recipe.requireTools(confinement.environment()));
    PythonErrors python = new PythonErrors(project, confinement, slot.orElse(0));
    try {
      return python.explaining(buildByAnyRecipe(submission, project.engine()));
    } catch (EngineFailure failure) {
      throw python.explaining(failure);
    }
  }

  private Built buildByAnyRecipe(Submission submission, DetectedEngine engine)
      throws EngineFailure, IOException {
    List<Recipe> recipes = engine.plan().recipes();
    int earlier = lastBuilt(engine, recipes);
    Map<Recipe, EngineFailure> failures = new LinkedHashMap<>();
    for (int i = 0; i < recipes.size(); i++) {
      Recipe recipe = recipes.get(i);
      try {
        Connector connector = build(submission, engine, recipe);
        List<String> deviations = new ArrayList<>();
        // A version of an entry is one program, so the build that its games began with goes on.
        Recipe taken = recipes.get(Math.max(i, earlier));
        failures.forEach(
            (failed, failure) -> deviations.add(Deviations.ofFallback(failed, failure, taken)));
        if (i < earlier) {
          connector = build(submission, engine, taken);
          deviations.add(Deviations.ofEarlierBuild(recipe, taken));
        }
        deviations.addAll(Deviations.ofUnusedBuildFiles(engine, taken));
        deviations.addAll(Deviations.ofEncoding(engine));
        return new Built(connector, deviations);
      } catch (EngineFailure failure) {
        failures.put(recipe, failure);
        boolean timedOut = failure.exitReport().exitStatus() == null;
        if (timedOut && !recipe.isMake() && i >= earlier) {
          break;
        }
      }
    }
    requireWorkingCompiler(engine.recipe().kind());
    // The first recipe is the likeliest, so its failure is the one to show.
    throw failures.values().iterator().next();
  }

  /** Returns the index of the last recipe whose build is kept here, or 0. */
  private int lastBuilt(DetectedEngine engine, List<Recipe> recipes) throws IOException {
    int last = recipes.size() - 1;
    while (last > 0 && !isWhole(folderFor(engine, recipes.get(last)))) {
      last--;
    }
    return last;
  }

  private Connector build(Submission submission, DetectedEngine engine, Recipe recipe)
      throws EngineFailure, IOException {
    Optional<Sandbox> sandbox = confinement.sandbox();
    Path built = folderFor(engine, recipe);
    if (!isWhole(built)) {
      makeOrBlame(submission.name(), engine, recipe);
    }
    String workFolder = recipe.workFolder();
    Path dir = workFolder.isEmpty() ? built : Folders.resolve(built, workFolder);
    if (!Files.isDirectory(dir)) {
      throw new EngineFailure(
          Cause.of(CauseKind.BUILD_REMOVED_FOLDER).with(Argument.PATH, workFolder));
    }
    List<String> words =
        recipe.isMake()
            ? List.of(TreePaths.relative(workFolder, MadeProgram.pathIn(built, engine)))
            : recipe.isFromEngineJson()
                ? withLocalProgram(recipe.command(), built)
                : recipe.command();
    if (sandbox.isEmpty()
        && words.get(0).startsWith(".")
        && !TempFolders.allowsPrograms(builds.toFile())) {
      throw new MachineFailure(
          "no program may run from "
              + builds
              + ", as on a disk that is mounted noexec. Choose another folder with --out.");
    }
    Connector connector =
        sandbox.isPresent()
            ? sandbox.get().inCopy(inFolder(workFolder, words), built, Folders.footprint(built))
            : unconfined(workFolder, words, built, dir);
    String label =
        "awale: started from " + submission.engine().main() + ", as: " + String.join(" ", words);
    return new CommandNoteConnector(connector.needing(built), Text.shortened(label, 400));
  }

  /** Java cannot enter a folder with accents under the C locale, and a shell can. */
  private Connector unconfined(String workFolder, List<String> words, Path built, Path dir) {
    List<String> command = Windows.isHost() ? words : inFolder(workFolder, words);
    Path from = Windows.isHost() ? dir : built;
    Environment environment = confinement.environment().onOneCore();
    return (inSlot, limit) -> ProcessLink.start(command, from, environment, confinement.reaper());
  }

  private static List<String> inFolder(String folder, List<String> command) {
    List<String> entering =
        folder.isEmpty()
            ? List.of()
            : List.of("sh", "-c", "cd \"$0\" && exec \"$@\"", "./" + folder);
    return AsciiCommand.of(Stream.concat(entering.stream(), command.stream()).toList());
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

  /** Builds a submission. If it is at fault, its connector fails with the evidence. */
  public Built buildOrFail(Submission submission) throws IOException {
    try {
      return build(submission);
    } catch (EngineFailure failure) {
      return new Built(failingConnector(failure), List.of());
    }
  }

  static Connector failingConnector(EngineFailure failure) {
    return (inSlot, limit) -> {
      throw failure;
    };
  }

  private static Project read(Submission submission) throws EngineFailure {
    try {
      Project project = Project.read(submission.source(), submission.assignment());
      if (!project.engine().files().hash().equals(submission.engine().filesHash())) {
        throw new MachineFailure(
            submission.source().place()
                + " changed while the run was starting. If this output goes to a file there, send it elsewhere.");
      }
      return project;
    } catch (InputException e) {
      throw new EngineFailure(
          Cause.of(CauseKind.NOT_UNDERSTOOD).with(Argument.DETAIL, String.valueOf(e.getMessage())));
    }
  }

  private Path folderFor(DetectedEngine engine, Recipe recipe) {
    // What was compiled against a package may not run with another version of it.
    String packages = recipe.build().isEmpty() ? "" : confinement.environment().packages();
    String inputs =
        engine.files().hash() + recipe.build() + confinement.sandbox().isPresent() + packages;
    return builds.toAbsolutePath().resolve(Hashes.ofText(inputs).substring(0, 32));
  }

  /** What cleans a scratch disk takes old files, and leaves their folders. */
  private static boolean isWhole(Path built) throws IOException {
    Path note = built.resolve(FOOTPRINT);
    String bytes = Files.isRegularFile(note) ? new String(Files.readAllBytes(note), US_ASCII) : "";
    return bytes.matches("[0-9]{18}") && Folders.footprint(built) >= Long.parseLong(bytes);
  }

  private void makeOrBlame(String entry, DetectedEngine engine, Recipe recipe)
      throws EngineFailure, IOException {
    MachineCheck machine = new MachineCheck(confinement, builds);
    for (int attempt = 1; ; attempt++) {
      try {
        make(engine, recipe);
        return;
      } catch (EngineFailure failure) {
        machine.requireBlameless(entry, failure.exitReport(), List.of(), slot.orElse(0));
        if (attempt > 1 || !MachineCheck.complainsOfShortage(failure.exitReport())) {
          throw failure;
        }
      }
    }
  }

  /** A compiler may be installed without its assembler, headers or libraries. */
  private void requireWorkingCompiler(String kind) throws IOException {
    Map<String, Content> trial = TRIAL_PROGRAMS.get(kind);
    if (trial == null) {
      return;
    }
    Path scratch = Files.createTempDirectory(builds, SCRATCH);
    try {
      DetectedEngine engine = DetectedEngine.of(new FileTree(new TreeMap<>(trial)));
      List<Recipe> recipes = engine.plan().recipes();
      new BuildCache(scratch, confinement, timeLimit, slot)
          .make(engine, recipes.get(recipes.size() - 1));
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

  private void make(DetectedEngine engine, Recipe recipe) throws EngineFailure, IOException {
    Path built = folderFor(engine, recipe);
    Path scratch = Files.createTempDirectory(Files.createDirectories(builds), SCRATCH);
    try {
      Path copy = Folders.create(scratch.toAbsolutePath().resolve("copy"));
      engine.files().writeTo(copy);
      List<String> build = AsciiCommand.of(recipe.build());
      Path made = build.isEmpty() ? copy : new Build(confinement, timeLimit, slot).run(build, copy);
      if (Files.exists(made.resolve(FOOTPRINT), LinkOption.NOFOLLOW_LINKS)) {
        Folders.delete(made.resolve(FOOTPRINT));
      }
      // The note counts itself, so its length is fixed.
      Folders.write(made, FOOTPRINT, new byte[18]);
      Files.writeString(
          made.resolve(FOOTPRINT), String.format(Locale.ROOT, "%018d", Folders.footprint(made)));
      if (Files.exists(built) && !isWhole(built)) {
        Files.move(built, scratch.resolve("damaged"));
      }
      publish(made, built);
    } catch (EngineFailure failure) {
      throw failure.with(Argument.MAIN_FILE, engine.main());
    } catch (FileAlreadyExistsException e) {
      throw new EngineFailure(
          Cause.of(CauseKind.FILE_NAMES_CLASH)
              .with(Argument.PATH, TreePaths.nameOf(String.valueOf(e.getFile()))));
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
