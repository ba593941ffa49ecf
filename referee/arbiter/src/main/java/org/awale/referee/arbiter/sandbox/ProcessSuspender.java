package org.awale.referee.arbiter.sandbox;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.awale.referee.arbiter.process.Reaper;
import org.jspecify.annotations.Nullable;

/**
 * Stops and continues process groups, and moves them to a core. Java can do neither, so a shell
 * does, which lives until the reaper closes. Each call returns once its signal has been sent, so
 * that the wait is on nobody's clock.
 */
final class ProcessSuspender {
  /** The shell takes its input as a script: a loop over {@code read} costs a system call a byte. */
  private static final String FUNCTIONS =
      """
      STOP() { kill -s STOP -- "-$1"; echo; }
      CONT() { kill -s CONT -- "-$1"; echo; }
      PIN() { core=$1; shift; for p; do taskset -apc "$core" "$p" >/dev/null || { printf !; return; }; done; echo; }
      """;

  private final Reaper reaper;
  private @Nullable Process shell;

  ProcessSuspender(Reaper reaper) {
    this.reaper = reaper;
  }

  void suspend(long group) throws IOException {
    send("STOP " + group + "\n");
  }

  void resume(long group) throws IOException {
    send("CONT " + group + "\n");
  }

  /** Confines processes, with all their threads, to a core. */
  void pin(List<Long> processes, int core) throws IOException {
    send(
        "PIN "
            + core
            + processes.stream().map(pid -> " " + pid).collect(Collectors.joining())
            + "\n");
  }

  /** Starts the shell, unless it is running. */
  synchronized Process start() throws IOException {
    if (shell == null || !shell.isAlive()) {
      ProcessBuilder builder =
          new ProcessBuilder("/bin/sh", "-s", "awale-suspender")
              .redirectError(ProcessBuilder.Redirect.DISCARD);
      shell = reaper.startContained(builder).root();
      write(shell, FUNCTIONS);
    }
    return shell;
  }

  private synchronized void send(String command) throws IOException {
    Process running = start();
    write(running, command);
    if (running.getInputStream().read() != '\n') {
      throw new IOException("the shell that sends signals is gone, or has failed");
    }
  }

  private static void write(Process shell, String lines) throws IOException {
    shell.getOutputStream().write(lines.getBytes(US_ASCII));
    shell.getOutputStream().flush();
  }
}
