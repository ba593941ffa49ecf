package org.awale.referee.player.sandbox;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import org.awale.referee.player.process.Reaper;

/** Stops and continues a process group. Java cannot send those signals, so a shell does. */
final class ProcessSuspender {
  private static final String SCRIPT = "while read -r s; do kill -s \"$s\" -- \"-$1\"; echo; done";

  private final Reaper.Tree shell;

  ProcessSuspender(long group, Reaper reaper) throws IOException {
    shell =
        reaper.start(
            new ProcessBuilder("/bin/sh", "-c", SCRIPT, "awale-freezer", String.valueOf(group))
                .redirectError(ProcessBuilder.Redirect.DISCARD));
  }

  /** Returns once the signal has been sent, so that the wait is on nobody's clock. */
  void setRunning(boolean running) throws IOException {
    Process process = shell.root();
    process.getOutputStream().write((running ? "CONT\n" : "STOP\n").getBytes(US_ASCII));
    process.getOutputStream().flush();
    if (process.getInputStream().read() < 0) {
      throw new IOException("the shell that sends signals is gone");
    }
  }

  void close() {
    shell.kill();
  }
}
