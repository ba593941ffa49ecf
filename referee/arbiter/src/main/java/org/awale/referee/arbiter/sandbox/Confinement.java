package org.awale.referee.arbiter.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.process.Environment;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Programs;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.python.Imports;
import org.awale.referee.arbiter.python.Interpreter;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Text;
import org.awale.referee.arbiter.text.Windows;
import org.jspecify.annotations.Nullable;

/** Decides which of a run's local entries are confined, and says so. */
public final class Confinement {
  private final SandboxMode mode;
  private final Limits limits;
  private final List<Path> hidden;
  private final Reaper reaper;
  private final Environment environment;
  private Interpreter.@Nullable Answer triedPython;
  private @Nullable Sandbox sandbox;
  private @Nullable String whyNot;

  private Confinement(
      SandboxMode mode, Limits limits, List<Path> hidden, Reaper reaper, Environment environment) {
    this.environment = environment;
    this.mode = mode;
    this.limits = limits;
    this.hidden = List.copyOf(hidden);
    this.reaper = reaper;
    this.whyNot = mode == SandboxMode.OFF ? "\"sandbox\" is \"off\"" : null;
  }

  /**
   * Returns a run's confinement, or refuses the run if it requires what the machine cannot give.
   *
   * @param hidden the folders of the results and of the entries, which none but their owners see
   */
  public static Confinement open(
      SandboxMode mode, Limits limits, List<Path> hidden, Reaper reaper) {
    Confinement confinement = new Confinement(mode, limits, hidden, reaper, Environment.NONE);
    if (confinement.isDemanded() && confinement.sandbox().isEmpty()) {
      throw new InputException(
          "\"sandbox\" is \""
              + mode.label()
              + "\", but "
              + confinement.whyNot
              + ". Correct that, or set \"sandbox\" to \"off\" to run without it.");
    }
    return confinement;
  }

  /** Returns the same confinement for programs that have an environment. */
  public synchronized Confinement in(Environment other) {
    Confinement copy = new Confinement(mode, limits, hidden, reaper, other);
    copy.sandbox = sandbox == null ? null : sandbox.in(other);
    copy.whyNot = whyNot;
    return copy;
  }

  public Environment environment() {
    return environment;
  }

  /** Tells whether the code may be a stranger's, for which a sandbox was demanded. */
  public boolean isDemanded() {
    return mode == SandboxMode.REQUIRED || mode == SandboxMode.CONTAINER;
  }

  /** Returns the Python that a command's first word starts, for a submission or another entry. */
  public Interpreter python(String word, boolean ofSubmission) {
    return new Interpreter(
        word,
        command ->
            confinesAny(ofSubmission)
                ? sandbox().orElseThrow().inPlace(command, Path.of("/"))
                : unconfined(command, Path.of("").toAbsolutePath()));
  }

  /** Refuses an environment whose Python does not run where the entries are to run it. */
  public synchronized void requireWorkingEnvironment(boolean hasSubmissions) {
    Optional<Path> own = environment.program(Interpreter.USUAL);
    if (own.isEmpty() || triedPython != null) {
      return;
    }
    try {
      // By its path, since a shell would pass over one that it cannot start.
      triedPython = python(own.get().toString(), hasSubmissions).ask();
    } catch (IOException e) {
      String remedy =
          switch (protection(hasSubmissions)) {
            case OTHER_USER ->
                "Without bubblewrap, engines run as another user. Make the environment, and the Python that it is made from, where all users may read, such as in /opt.";
            case BUBBLEWRAP ->
                "Make it anew. If you are root, other users must be able to read its files.";
            default -> "Make it anew.";
          };
      throw new InputException(
          "the environment "
              + environment.folder()
              + " is broken: its python3 said "
              + Text.quoted(String.valueOf(e.getMessage()))
              + ". "
              + remedy,
          e);
    }
  }

  /** Tells whether every sandbox has to see a folder. */
  public static boolean isNeededByAll(Path path) {
    return VisibleFiles.isEssential(path.toAbsolutePath().normalize());
  }

  /** Returns the sandbox for submissions, if they get one. The first call tries the machine. */
  public synchronized Optional<Sandbox> sandbox() {
    if (sandbox == null && whyNot == null) {
      try {
        sandbox = openSandbox().in(environment);
      } catch (IOException e) {
        whyNot = String.valueOf(e.getMessage());
      }
    }
    return Optional.ofNullable(sandbox);
  }

  /**
   * Refuses a broken environment, and to run other people's submissions unconfined unless the
   * settings ask for that.
   */
  public void requireFor(int submissions) {
    requireSandboxFor(submissions);
    requireWorkingEnvironment(submissions > 0);
  }

  private void requireSandboxFor(int submissions) {
    if (submissions == 0 || mode == SandboxMode.OFF) {
      return;
    }
    if (sandbox().isEmpty()) {
      throw new InputException(
          "this machine cannot confine the submissions, so any of them could read or change your files: "
              + whyNot
              + ". Correct that, or run on a Linux machine that can. If you trust every author with your account, set \"sandbox\": \"off\" in the tournament file.");
    }
    if (submissions > 1 && protection(true) == Protection.OTHER_USER) {
      throw new InputException(
          "without bubblewrap, \"sandbox\": \"container\" takes only one submission, since several would share /tmp and the disk. Run the class on a machine where bubblewrap works.");
    }
  }

  /** Returns what keeps a run's confined entries from the machine. */
  public Protection protection(boolean hasSubmissions) {
    return confinesAny(hasSubmissions) ? sandbox().orElseThrow().protection() : Protection.NONE;
  }

  private Sandbox openSandbox() throws IOException {
    try {
      return Sandbox.open(limits, hidden, reaper);
    } catch (IOException noNamespaces) {
      if (mode != SandboxMode.CONTAINER) {
        throw noNamespaces;
      }
      return Sandbox.asOtherUser(limits, hidden, reaper);
    }
  }

  /** Returns the connector for a local entry that is not a submission. */
  public Connector connector(List<String> command, Path dir) {
    Connector local =
        mode == SandboxMode.REQUIRED
            ? sandbox().orElseThrow().inPlace(command, dir)
            : unconfined(command, dir);
    String word = command.get(0);
    String path =
        Programs.isPath(word) && Interpreter.isProgram(word)
            ? dir.resolve(word).toAbsolutePath().toString()
            : word;
    Interpreter python =
        python(Interpreter.isProgram(word) ? path : Interpreter.USUAL, /* ofSubmission= */ false);
    return new Imports(python, "").watching(local).needing(dir);
  }

  private Connector unconfined(List<String> command, Path dir) {
    return (slot, limit) -> ProcessLink.start(command, dir, environment, reaper);
  }

  /** Blames the machine if sandboxes could be made earlier in the run, and no longer can. */
  synchronized void requireStillWorking(int slot) {
    try {
      if (sandbox != null) {
        sandbox.probe(slot);
      }
    } catch (IOException e) {
      throw new MachineFailure("sandboxes can no longer be made: " + e.getMessage() + ".", e);
    }
  }

  /** Tells whether other people's code is confined, or the settings say that it need not be. */
  public boolean mayRunSubmissions() {
    return mode == SandboxMode.OFF || sandbox().isPresent();
  }

  /** Tells whether any local entry of a run is confined. */
  public boolean confinesAny(boolean hasSubmissions) {
    return (hasSubmissions || mode == SandboxMode.REQUIRED) && sandbox().isPresent();
  }

  /** Returns the limits that confined entries have been promised, if any are confined. */
  synchronized Optional<Limits> limitsInForce() {
    return sandbox == null ? Optional.empty() : Optional.of(limits);
  }

  public Reaper reaper() {
    return reaper;
  }

  /** Says which environment was named, if one was. */
  public synchronized Optional<String> describeEnvironment() {
    return Optional.ofNullable(environment.folder())
        .map(
            folder ->
                "Environment: "
                    + folder
                    + (triedPython == null ? "" : ", with Python " + triedPython.version())
                    + ".");
  }

  /** Says which Python the entries get, or nothing if there is none. */
  public synchronized Optional<String> describePython(boolean hasSubmissions) {
    try {
      Interpreter.Answer python =
          triedPython != null ? triedPython : python(Interpreter.USUAL, hasSubmissions).ask();
      return Optional.of("Python: " + python.version() + " at " + python.path());
    } catch (IOException none) {
      return Optional.empty();
    }
  }

  /** Says which protections are in force. */
  public synchronized String describe(boolean hasSubmissions) {
    if (Windows.isHost()) {
      return "Sandbox: NONE. Nothing is confined on Windows: engines and builds run with your rights.";
    }
    if (!hasSubmissions && mode != SandboxMode.REQUIRED) {
      return "Sandbox: none. Local engines run with your rights.";
    }
    String who = mode == SandboxMode.REQUIRED ? "all local entries" : "submissions";
    return sandbox()
        .map(found -> "Sandbox: " + who + " have " + found.protections() + ".")
        .orElseGet(
            () ->
                "Sandbox: NONE, because "
                    + whyNot
                    + ". Submissions run with your rights, and no limit of memory or processes.");
  }
}
