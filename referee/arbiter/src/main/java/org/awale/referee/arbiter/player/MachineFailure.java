package org.awale.referee.arbiter.player;

import java.io.IOException;
import java.util.Objects;
import org.awale.referee.arbiter.text.Text;
import org.jspecify.annotations.Nullable;

/** The machine, and not an entry, is why an engine could not be built, started or kept running. */
public final class MachineFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The cause and its fix are sentences, of which the first begins in lower case. */
  public MachineFailure(String causeAndFix) {
    this(causeAndFix, null);
  }

  public MachineFailure(String causeAndFix, @Nullable Throwable cause) {
    super(causeAndFix, cause);
  }

  @Override
  public String getMessage() {
    return super.getMessage() + " No entry loses a game for this, and the same command resumes.";
  }

  /** Returns the same failure, with the entry whose own failure brought it to light. */
  public MachineFailure seenIn(String entry) {
    return new MachineFailure(Text.quoted(entry) + " failed, but " + super.getMessage(), this);
  }

  /** Returns the failure of a process that the system would not start, whatever its program. */
  public static MachineFailure cannotStart(IOException failure) {
    return new MachineFailure(
        "the machine cannot start another process: "
            + Objects.requireNonNullElse(failure.getCause(), failure).getMessage()
            + ". Raise its limit of open files, processes or memory (see ulimit -a), or lower the concurrency.",
        failure);
  }

  /** Returns the failure for the JVM's own lack of memory or threads. */
  public static MachineFailure of(OutOfMemoryError error) {
    return new MachineFailure(
        "the referee is out of memory or threads: "
            + error.getMessage()
            + ". Free some memory, raise the limits (see ulimit -a), or lower the concurrency.",
        error);
  }
}
