package org.awale.referee.tournament.model;

import java.time.Instant;
import org.awale.referee.arbiter.sandbox.Limits;
import org.awale.referee.arbiter.sandbox.Protection;
import org.awale.referee.arbiter.sandbox.SandboxMode;
import org.jspecify.annotations.Nullable;

/**
 * How one run that played games confined its entries. The names are part of the database's schema
 * and of {@code results.json}.
 *
 * @param sandbox the setting
 * @param protection what that came to on the machine
 * @param memory the limit in MiB, or null where nothing enforced it, as with {@code processes}
 */
public record RunConfinement(
    String started,
    String host,
    String sandbox,
    String protection,
    @Nullable Integer memory,
    @Nullable Integer processes) {
  /** Stands for all runs that played before this was recorded. */
  public static final RunConfinement UNKNOWN =
      new RunConfinement("", "", "", Protection.UNKNOWN.label(), null, null);

  public static RunConfinement of(
      Instant started, String host, SandboxMode mode, Protection protection, Limits limits) {
    boolean limited = protection != Protection.NONE;
    return new RunConfinement(
        started.toString(),
        host,
        mode.label(),
        protection.label(),
        limited ? (Integer) limits.memoryMib() : null,
        limited ? (Integer) limits.processes() : null);
  }
}
