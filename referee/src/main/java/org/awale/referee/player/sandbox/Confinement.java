package org.awale.referee.player.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.awale.referee.player.Connector;
import org.awale.referee.player.MachineFailure;
import org.awale.referee.player.process.ProcessLink;
import org.awale.referee.player.process.Reaper;
import org.awale.referee.text.InputException;
import org.awale.referee.text.Windows;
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
    if (mode == SandboxMode.REQUIRED && confinement.sandbox().isEmpty()) {
      throw new InputException(
          "\"sandbox\" is \"required\", but "
              + confinement.whyNot
              + ". Correct that, or set \"sandbox\" to \"auto\" to run without it.");
    }
    return confinement;
  }

  /** Returns the sandbox for submissions, if they get one. The first call tries the machine. */
  public synchronized Optional<Sandbox> sandbox() {
    if (sandbox == null && whyNot == null) {
      try {
        sandbox = Sandbox.open(limits, hidden, reaper);
      } catch (IOException e) {
        whyNot = String.valueOf(e.getMessage());
      }
    }
    return Optional.ofNullable(sandbox);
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
