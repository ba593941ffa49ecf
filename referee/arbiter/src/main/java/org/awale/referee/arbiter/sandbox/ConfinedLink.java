package org.awale.referee.arbiter.sandbox;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Awaited;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.MachineFailure;
import org.awale.referee.arbiter.player.PausableJob;
import org.awale.referee.arbiter.process.ForwardingLink;
import org.awale.referee.arbiter.process.ProcessLink;
import org.awale.referee.arbiter.process.Reaper;
import org.jspecify.annotations.Nullable;

/** A link to an engine in a sandbox: held to its limits, and stopped while it is not on move. */
final class ConfinedLink extends ForwardingLink {
  /** What a runtime prints when it was refused memory or a thread before the monitor saw it. */
  private static final Pattern EXHAUSTED =
      Pattern.compile(
          "OutOfMemoryError|(?m:^MemoryError)|std::bad_alloc|can't start new thread"
              + "|memory allocation of \\d+ bytes failed|heap out of memory");

  private static final Cause STILL_STARTING =
      Cause.of(CauseKind.STILL_STARTING).with(Argument.AWAITED, Awaited.UCIOK);

  private final Process root;
  private final Limits limits;
  private final ResourceMonitor monitor;
  private final IntFunction<Slot> slots;
  private Slot slot;
  private boolean running = true;
  private @Nullable Usage suspendedUsage;
  private volatile boolean hasPaused;
  private volatile boolean wasStillStarting;

  private ConfinedLink(
      Reaper.Tree tree, Jail jail, Limits limits, IntFunction<Slot> slots, Slot slot) {
    super(new ProcessLink(tree));
    this.root = tree.root();
    this.limits = limits;
    this.monitor = ResourceMonitor.start(root, jail, limits, super::abort);
    this.slots = slots;
    this.slot = slot;
  }

  static ConfinedLink start(
      ProcessBuilder sandbox,
      Jail jail,
      Limits limits,
      Reaper reaper,
      IntFunction<Slot> slots,
      int first) {
    try {
      Slot slot = slots.apply(first);
      slot.suspender().start();
      return new ConfinedLink(reaper.startContained(sandbox), jail, limits, slots, slot);
    } catch (IOException e) {
      throw MachineFailure.cannotStart(e);
    }
  }

  Usage usage() {
    return monitor.usage();
  }

  @Override
  public void abort() {
    wasStillStarting |= !hasPaused && root.isAlive() && monitor.isBusy();
    super.abort();
  }

  @Override
  public ExitReport close(Duration grace) {
    ExitReport left = super.close(grace);
    Optional<String> verdict = monitor.verdict();
    boolean exhausted = left.exitStatus() != null && EXHAUSTED.matcher(left.stderr()).find();
    return new ExitReport(
        left.exitStatus(),
        Sandbox.programOutput(left.stderr()),
        verdict.orElse(exhausted ? limitsInWords() : ""),
        verdict.isPresent() || exhausted,
        monitor.cause().orElse(wasStillStarting && !exhausted ? STILL_STARTING : null));
  }

  @Override
  public void resume() {
    PausableJob.unpaused(() -> setRunning(true));
  }

  @Override
  public void pause() {
    hasPaused = true;
    PausableJob.unpaused(() -> setRunning(false));
  }

  /** While it is suspended it can start nothing that would be left behind on the old core. */
  @Override
  public boolean moveTo(int newSlot) {
    Slot next = slots.apply(newSlot);
    if (running || !root.isAlive()) {
      return false;
    }
    try {
      if (next.core() != slot.core()) {
        next.suspender().pin(monitor.processes().all(), next.core());
      }
      slot = next;
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  /** The engine's scratch space lies in memory too, and is counted as full. */
  @Override
  public OptionalLong suspendedMemory() {
    if (running || suspendedUsage == null) {
      suspendedUsage = usage();
    }
    return OptionalLong.of(1024 * (suspendedUsage.memoryKib() + 1024L * Bubblewrap.SCRATCH_MIB));
  }

  private String limitsInWords() {
    return String.format(
        Locale.ROOT,
        "awale: the limits are %d MiB of memory (a Java heap gets %d), and %d processes and threads.\n",
        limits.memoryMib(),
        limits.javaHeapMib(),
        limits.processes());
  }

  private void setRunning(boolean wanted) {
    // The id of a group that has ended may come to name another.
    if (running == wanted || !root.isAlive()) {
      return;
    }
    running = wanted;
    suspendedUsage = null;
    long init;
    try {
      init = monitor.processes().awaitInit();
    } catch (IOException ended) {
      abort();
      return;
    }
    try {
      if (wanted) {
        monitor.setRunning(true);
        slot.suspender().resume(init);
      } else {
        slot.suspender().suspend(init);
        monitor.setRunning(false);
      }
    } catch (IOException e) {
      abort();
      throw new MachineFailure(
          "the referee cannot suspend or resume an engine: " + e.getMessage() + ".", e);
    }
  }
}
