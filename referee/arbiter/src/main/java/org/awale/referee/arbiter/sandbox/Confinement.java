package org.awale.referee.arbiter.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Reaper;
import org.awale.referee.arbiter.text.InputException;
import org.awale.referee.arbiter.text.Windows;
import org.jspecify.annotations.Nullable;

/** Decides which of a run's local entries are confined, and says so. */
public final class Confinement {
  private final SandboxMode mode;
  private final Limits limits;
  private final List<Path> hidden;
  private final Reaper reaper;
  private @Nullable Sandbox sandbox;
  private @Nullable String whyNot;

  private Confinement(SandboxMode mode, Limits limits, List<Path> hidden, Reaper reaper) {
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
    Confinement confinement = new Confinement(mode, limits, hidden, reaper);
    if ((mode == SandboxMode.REQUIRED || mode == SandboxMode.CONTAINER)
        && confinement.sandbox().isEmpty()) {
      throw new InputException(
          "\"sandbox\" is \""
              + mode.label()
              + "\", but "
              + confinement.whyNot
              + ". Correct that, or set \"sandbox\" to \"off\" to run without it.");
    }
    return confinement;
  }

  /** Tells whether every sandbox has to see a folder. */
  public static boolean isNeededByAll(Path path) {
    return VisibleFiles.isEssential(path.toAbsolutePath().normalize());
  }

  /** Returns the sandbox for submissions, if they get one. The first call tries the machine. */
  public synchronized Optional<Sandbox> sandbox() {
    if (sandbox == null && whyNot == null) {
      try {
        sandbox = openSandbox();
      } catch (IOException e) {
        whyNot = String.valueOf(e.getMessage());
      }
    }
    return Optional.ofNullable(sandbox);
  }

  /** Refuses to run other people's submissions unconfined, unless the settings ask for that. */
  public void requireFor(int submissions) {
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
            : (slot, limit) -> ProcessLink.start(command, dir, reaper);
    return local.needing(dir);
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
