package org.awale.referee.player.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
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

  private final Process root;
  private final Limits limits;
  private final Runnable kill;
  private volatile @Nullable Path proc;
  private volatile @Nullable String excess;
  private boolean running = true;
  private boolean mayHaveGrown;

  private ResourceMonitor(Process root, Limits limits, Runnable kill) {
    this.root = root;
    this.limits = limits;
    this.kill = kill;
  }

  /** Watches the sandbox that a process starts, for as long as that process lives. */
  static ResourceMonitor start(Process root, Limits limits, Runnable kill) {
    ResourceMonitor monitor = new ResourceMonitor(root, limits, kill);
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
    return Optional.ofNullable(excess).map(what -> "awale: stopped for using " + what + ".\n");
  }

  Usage usage() {
    Path found = proc != null ? proc : findProc().orElse(null);
    proc = found;
    return found == null ? Usage.NONE : Usage.in(found);
  }

  private void enforceLimits() {
    try {
      while (excess == null) {
        awaitActivity();
        Thread.sleep(PERIOD.toMillis());
        // Twice: between vfork and exec, a child shows all of its parent's memory as its own.
        excess = usage().excess(limits).flatMap(once -> usage().excess(limits)).orElse(null);
      }
      kill.run();
    } catch (InterruptedException e) {
      // The sandbox has ended.
    }
  }

  private synchronized void awaitActivity() throws InterruptedException {
    while (!running && !mayHaveGrown) {
      wait();
    }
    mayHaveGrown = false;
  }

  /**
   * Finds the /proc of the sandbox through its first process: the shell's child is bubblewrap, and
   * that one's child is inside. Until the mounts are made, the path leads to the machine's /proc,
   * in which the referee finds itself.
   */
  private Optional<Path> findProc() {
    return children(root.pid())
        .flatMap(ResourceMonitor::children)
        .mapToObj(first -> Path.of("/proc/" + first + "/root/proc"))
        .filter(path -> !Files.exists(path.resolve("self")) && Files.exists(path.resolve("1")))
        .findFirst();
  }

  /** Java looks at every process of the machine for this, so the kernel's own list comes first. */
  private static LongStream children(long pid) {
    try {
      String list = Files.readString(Path.of("/proc/" + pid + "/task/" + pid + "/children"));
      return Stream.of(list.split(" ", -1))
          .filter(word -> !word.isEmpty())
          .mapToLong(Long::parseLong);
    } catch (IOException notInThisKernel) {
      return ProcessHandle.of(pid).stream()
          .flatMap(ProcessHandle::children)
          .mapToLong(ProcessHandle::pid);
    }
  }
}
