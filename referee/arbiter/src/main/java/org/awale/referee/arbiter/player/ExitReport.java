package org.awale.referee.arbiter.player;

import org.jspecify.annotations.Nullable;

/**
 * What is known of an engine after its link has closed.
 *
 * @param exitStatus null unless a local process ended by itself; 128 + n stands for signal n
 * @param output the tail of its standard error
 * @param notes the lines that the referee adds to that, each with its newline
 * @param outOfMemory whether it ended for passing its memory limit
 */
public record ExitReport(
    @Nullable Integer exitStatus, String output, String notes, boolean outOfMemory) {
  public static final ExitReport NONE = new ExitReport(null, "", false);

  private static final int SIGNALLED = 128;

  public ExitReport(@Nullable Integer exitStatus, String output, boolean outOfMemory) {
    this(exitStatus, output, "", outOfMemory);
  }

  /** Returns the output and then the notes, as they are stored and shown. */
  public String stderr() {
    return notes.isEmpty() || output.isEmpty() || output.endsWith("\n")
        ? output + notes
        : output + "\n" + notes;
  }

  public boolean endedBy(int signal) {
    return exitStatus != null && exitStatus == SIGNALLED + signal;
  }

  /** Tells whether it ended by a signal that a terminal or a shutdown sends to everybody. */
  public boolean wasToldToStop() {
    return endedBy(1) || endedBy(2) || endedBy(15);
  }
}
