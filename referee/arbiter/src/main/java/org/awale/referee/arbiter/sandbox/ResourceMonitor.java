package org.awale.referee.arbiter.sandbox;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.player.Daemons;
import org.jspecify.annotations.Nullable;

/**
 * Holds one sandbox to its limits, by measuring it and killing it when it passes one.
 *
 * <p>Control groups would do that, but few users may create them. A limit on address space stops a
 * JVM from starting, binds each process on its own, and ends in a crash that does not tell why.
 */
final class ResourceMonitor {
  static final Duration PERIOD = Duration.ofMillis(25);

  private final SandboxProcesses processes;
  private final Limits limits;
  private final Runnable kill;

  private volatile @Nullable Usage excess;
  private boolean running = true;
  private boolean mayHaveGrown;

  private ResourceMonitor(SandboxProcesses processes, Limits limits, Runnable kill) {
    this.processes = processes;
    this.limits = limits;
    this.kill = kill;
  }

  /** Watches the sandbox that a process starts, for as long as that process lives. */
  static ResourceMonitor start(Process root, Jail jail, Limits limits, Runnable kill) {
    ResourceMonitor monitor = new ResourceMonitor(jail.processesOf(root), limits, kill);
    Thread thread = Daemons.start("resource-monitor", monitor::enforceLimits);
    var unused = root.onExit().thenRun(thread::interrupt);
    return monitor;
  }

  /** A suspended sandbox cannot grow, so it is measured once more and then left alone. */
  synchronized void setRunning(boolean isRunning) {
    running = isRunning;
    mayHaveGrown = true;
    notifyAll();
  }

  /** Returns the line for its stderr that says why it was killed, if it was. */
  Optional<String> verdict() {
    return Optional.ofNullable(excess)
        .flatMap(used -> used.excess(limits))
        .map(what -> "awale: stopped for using " + what + ".\n");
  }

  /** Returns the same as a cause. */
  Optional<Cause> cause() {
    return Optional.ofNullable(excess).map(used -> used.asExcessOf(limits));
  }

  /**
   * Tells whether a process computes or waits for the disk, as one that waits for input does not.
   */
  boolean isBusy() {
    return processes.measured().stream().anyMatch(ProcStatus::isBusy);
  }

  SandboxProcesses processes() {
    return processes;
  }

  /** Returns an upper bound that is quick to take or, if that is past a limit, the exact figure. */
  Usage usage() {
    List<Path> measured = processes.measured();
    Usage bound = Usage.in(measured, /* sharedOnce= */ false);
    return bound.excess(limits).isEmpty() ? bound : Usage.in(measured, /* sharedOnce= */ true);
  }

  private void enforceLimits() {
    try {
      while (excess == null) {
        awaitActivity();
        Thread.sleep(PERIOD.toMillis());
        // Twice: between vfork and exec, a child shows all of its parent's memory as its own.
        excess = pastLimit().flatMap(once -> pastLimit()).orElse(null);
      }
      kill.run();
    } catch (InterruptedException e) {
      // The sandbox has ended.
    }
  }

  private Optional<Usage> pastLimit() {
    return Optional.of(usage()).filter(used -> used.excess(limits).isPresent());
  }

  private synchronized void awaitActivity() throws InterruptedException {
    while (!running && !mayHaveGrown) {
      wait();
    }
    mayHaveGrown = false;
  }
}
