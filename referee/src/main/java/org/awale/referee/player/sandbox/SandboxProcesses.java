package org.awale.referee.player.sandbox;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds the processes of one sandbox from outside it, by the shell that started it. */
final class SandboxProcesses {
  private static final Duration POLL = Duration.ofMillis(1);
  private static final int MOST_POLLS = 5_000;

  private final Process shell;
  private volatile OptionalLong init = OptionalLong.empty();

  SandboxProcesses(Process shell) {
    this.shell = shell;
  }

  /**
   * Returns the sandbox's first process, once its mounts are made: the shell's child is bubblewrap,
   * and that one's child is inside. Until then its /proc is the machine's, which shows the referee.
   */
  OptionalLong init() {
    if (init.isEmpty()) {
      init =
          children(shell.pid())
              .flatMap(SandboxProcesses::children)
              .filter(
                  pid ->
                      !Files.exists(procOf(pid).resolve("self"))
                          && Files.exists(procOf(pid).resolve("1")))
              .findFirst();
    }
    return init;
  }

  /** The same, but it waits for a sandbox that is still being made. */
  long awaitInit() throws IOException {
    for (int polls = 0; init().isEmpty(); polls++) {
      if (!shell.isAlive() || polls == MOST_POLLS) {
        throw new IOException("the sandbox has no first process");
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
    return init.orElseThrow();
  }

  /**
   * Returns the first process and all below it. None may be running, or the list could miss one.
   */
  List<Long> all() throws IOException {
    List<Long> pids = new ArrayList<>(List.of(awaitInit()));
    for (int next = 0; next < pids.size(); next++) {
      children(pids.get(next)).forEach(pids::add);
    }
    return pids;
  }

  /** Returns the sandbox's own /proc. */
  static Path procOf(long init) {
    return Path.of("/proc/" + init + "/root/proc");
  }

  /** Java looks at every process of the machine for this, so the kernel's own lists come first. */
  private static LongStream children(long pid) {
    try (DirectoryStream<Path> threads =
        Files.newDirectoryStream(Path.of("/proc/" + pid + "/task"))) {
      StringBuilder list = new StringBuilder();
      for (Path thread : threads) {
        list.append(Files.readString(thread.resolve("children")));
      }
      return Stream.of(list.toString().split(" ", -1))
          .filter(word -> !word.isEmpty())
          .mapToLong(Long::parseLong);
    } catch (IOException | DirectoryIteratorException notInThisKernel) {
      return ProcessHandle.of(pid).stream()
          .flatMap(ProcessHandle::children)
          .mapToLong(ProcessHandle::pid);
    }
  }
}
