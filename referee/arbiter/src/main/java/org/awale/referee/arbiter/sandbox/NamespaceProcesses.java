package org.awale.referee.arbiter.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;

/** Finds the processes in the namespaces of a bubblewrap, by the shell that started it. */
final class NamespaceProcesses implements SandboxProcesses {
  private static final Duration POLL = Duration.ofMillis(1);
  private static final int MOST_POLLS = 5_000;

  private final Process shell;
  private volatile OptionalLong init = OptionalLong.empty();

  NamespaceProcesses(Process shell) {
    this.shell = shell;
  }

  /**
   * Returns the sandbox's first process, once its mounts are made: the shell's child is bubblewrap,
   * and that one's child is inside. Until then its /proc is the machine's, which shows the referee.
   */
  private OptionalLong init() {
    if (init.isEmpty()) {
      init =
          SandboxProcesses.children(shell.pid())
              .flatMap(SandboxProcesses::children)
              .filter(
                  pid ->
                      !Files.exists(procOf(pid).resolve("self"))
                          && Files.exists(procOf(pid).resolve("1")))
              .findFirst();
    }
    return init;
  }

  @Override
  public long awaitInit() throws IOException {
    for (int polls = 0; init().isEmpty(); polls++) {
      if (!shell.isAlive() || polls == MOST_POLLS) {
        throw new IOException("the sandbox has no first process");
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
    return init.orElseThrow();
  }

  /** The sandbox's own /proc lists its processes and no others. */
  @Override
  public List<Path> measured() {
    return init().stream()
        .mapToObj(first -> Usage.numbered(procOf(first)))
        .flatMap(List::stream)
        .filter(process -> !process.endsWith("1"))
        .toList();
  }

  /** Returns the sandbox's own /proc. */
  private static Path procOf(long init) {
    return Path.of("/proc/" + init + "/root/proc");
  }
}
