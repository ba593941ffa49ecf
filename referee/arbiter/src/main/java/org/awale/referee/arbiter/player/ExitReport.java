package org.awale.referee.arbiter.player;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an engine after its link has closed.
 *
 * @param exitStatus null unless a local process ended by itself; 128 + n stands for signal n
 * @param stderr the tail of its standard error
 * @param outOfMemory whether it ended for passing its memory limit
 */
public record ExitReport(@Nullable Integer exitStatus, String stderr, boolean outOfMemory) {
  public static final ExitReport NONE = new ExitReport(null, "", false);

  private static final int SIGNALLED = 128;
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          1, "SIGHUP", 2, "SIGINT", 4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL", 11,
          "SIGSEGV", 13, "SIGPIPE", 15, "SIGTERM");

  /** Says how the engine went away, to follow "it". */
  public String describeExit() {
    if (exitStatus == null) {
      return "closed its connection";
    }
    String signal = SIGNALS.get(exitStatus - SIGNALLED);
    return "exited with status " + exitStatus + (signal == null ? "" : " (" + signal + ")");
  }

  public boolean endedBy(int signal) {
    return exitStatus != null && exitStatus == SIGNALLED + signal;
  }

  /** Tells whether it ended by a signal that a terminal or a shutdown sends to everybody. */
  public boolean wasToldToStop() {
    return endedBy(1) || endedBy(2) || endedBy(15);
  }
}
