package org.awale.referee.player.sandbox;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import org.awale.referee.player.process.Reaper;
import org.jspecify.annotations.Nullable;

/**
 * Stops and continues process groups. Java cannot send those signals, so a shell does, which lives
 * until the reaper closes. Each call returns once its signal has been sent, so that the wait is on
 * nobody's clock.
 */
final class ProcessSuspender {
  private static final String SCRIPT =
      "while read -r signal group; do kill -s \"$signal\" -- \"-$group\"; echo; done";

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

  /** Starts the shell, unless it is running. */
  synchronized Process start() throws IOException {
    if (shell == null || !shell.isAlive()) {
      ProcessBuilder builder =
          new ProcessBuilder("/bin/sh", "-c", SCRIPT, "awale-suspender")
              .redirectError(ProcessBuilder.Redirect.DISCARD);
      shell = reaper.startContained(builder).root();
    }
    return shell;
  }

  private synchronized void send(String command) throws IOException {
    Process running = start();
    running.getOutputStream().write(command.getBytes(US_ASCII));
    running.getOutputStream().flush();
    if (running.getInputStream().read() < 0) {
      throw new IOException("the shell that sends signals is gone");
    }
  }
}
