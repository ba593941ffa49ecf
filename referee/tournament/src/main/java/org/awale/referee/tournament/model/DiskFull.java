package org.awale.referee.tournament.model;

import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;
import org.awale.referee.arbiter.sandbox.MachineCheck;
import org.jspecify.annotations.Nullable;

/** A database could not be written, because its disk is full or failing. */
public final class DiskFull extends RunFailure {
  private static final long serialVersionUID = 1L;

  public DiskFull(String message, Throwable cause) {
    super(message, cause);
  }

  /** Tells whether a failure goes back to a full disk, under a database or under a plain file. */
  public static boolean caused(@Nullable Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .anyMatch(
            cause ->
                cause instanceof DiskFull
                    || (cause instanceof IOException io && MachineCheck.isForWantOfDisk(io)));
  }
}
