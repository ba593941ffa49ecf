package org.awale.referee.player.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.awale.referee.player.Daemons;
import org.jspecify.annotations.Nullable;

/**
 * Holds one sandbox to its limits, by measuring it and killing it when it passes one.
 *
 * <p>Control groups would do that, but few users may create them. A limit on address space stops a
 * JVM from starting, binds each process on its own, and ends in a crash that does not tell why.
 */
final class ResourceMonitor {
  static final Duration PERIOD = Duration.ofMillis(25);

  private final ProcessHandle root;
  private final Limits limits;
  private final Runnable kill;
  private volatile @Nullable Path proc;
  private volatile @Nullable String excess;
  private volatile boolean running = true;
  private volatile boolean mayHaveGrown = true;

  private ResourceMonitor(ProcessHandle root, Limits limits, Runnable kill) {
    this.root = root;
    this.limits = limits;
    this.kill = kill;
  }

  /** Watches the sandbox that a process starts, for as long as that process lives. */
  static ResourceMonitor start(ProcessHandle root, Limits limits, Runnable kill) {
    ResourceMonitor meter = new ResourceMonitor(root, limits, kill);
    Daemons.start("meter", meter::patrol);
    return meter;
  }

  void setRunning(boolean isRunning) {
    running = isRunning;
    mayHaveGrown = true;
  }

  /** Returns the line for its stderr that says why it was killed, if it was. */
  Optional<String> verdict() {
    return Optional.ofNullable(excess).map(what -> "awale: stopped for using " + what + ".\n");
  }

  Usage usage() {
    Path found = proc != null ? proc : findProc().orElse(null);
    proc = found;
    return found == null ? Usage.NONE : Usage.in(found);
  }

  private void patrol() {
    while (excess == null && root.isAlive()) {
      LockSupport.parkNanos(PERIOD.toNanos());
      if (running || mayHaveGrown) {
        mayHaveGrown = false;
        // Twice: between vfork and exec, a child shows all of its parent's memory as its own.
        excess = usage().excess(limits).flatMap(once -> usage().excess(limits)).orElse(null);
      }
    }
    if (excess != null) {
      kill.run();
    }
  }

  /**
   * Finds the /proc of the sandbox through its first process: the shell's child is bubblewrap, and
   * that one's child is inside. Until the mounts are made, the path leads to the machine's /proc,
   * in which the referee finds itself.
   */
  private Optional<Path> findProc() {
    return root.children()
        .flatMap(ProcessHandle::children)
        .map(first -> Path.of("/proc/" + first.pid() + "/root/proc"))
        .filter(path -> !Files.exists(path.resolve("self")) && Files.exists(path.resolve("1")))
        .findFirst();
  }
}
