package org.awale.referee.arbiter.player;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an engine after its link has closed.
 *
 * @param exitStatus null unless a local process ended by itself; 128 + n stands for signal n
 * @param output the tail of its standard error
 * @param notes the lines that the referee adds to that, each with its newline
 * @param outOfMemory whether it ended for passing its memory limit
 * @param diagnosis why it ended or was silent, if its link knows more of that than the protocol
 *     shows
 */
public record ExitReport(
    @Nullable Integer exitStatus,
    String output,
    String notes,
    boolean outOfMemory,
    @Nullable Cause diagnosis) {
  public static final ExitReport NONE = new ExitReport(null, "", false);

  private static final int SIGNALLED = 128;

  public ExitReport(@Nullable Integer exitStatus, String output, boolean outOfMemory) {
    this(exitStatus, output, "", outOfMemory);
  }

  public ExitReport(
      @Nullable Integer exitStatus, String output, String notes, boolean outOfMemory) {
    this(exitStatus, output, notes, outOfMemory, null);
  }

  public ExitReport diagnosed(Cause cause) {
    return new ExitReport(exitStatus, output, notes, outOfMemory, cause);
  }

  public ExitReport withText(String otherOutput, String otherNotes) {
    return new ExitReport(exitStatus, otherOutput, otherNotes, outOfMemory, diagnosis);
  }

  /** Returns the cause of a failure: what was seen of it, unless the diagnosis explains that. */
  public Cause explaining(Cause seen) {
    if (outOfMemory) {
      return Objects.requireNonNullElse(diagnosis, Cause.of(CauseKind.OUT_OF_MEMORY));
    }
    if (diagnosis == null || diagnosis.kind().fault() != seen.kind().fault()) {
      return seen;
    }
    Map<Argument, Object> both = new HashMap<>(diagnosis.arguments());
    both.putAll(seen.arguments());
    boolean agrees = both.entrySet().containsAll(diagnosis.arguments().entrySet());
    return agrees ? new Cause(diagnosis.kind(), both, /* isPublic= */ false) : seen;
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
