package org.awale.referee.arbiter.check;

import java.util.List;
import java.util.Objects;
import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.Transcript;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of one check.
 *
 * @param id a short name that stays the same from release to release
 * @param section of protocol-spec.md, or "" if its reader has no use for that
 * @param cause what went wrong, or null if the check passed or was skipped
 * @param lines the exchange in which it went wrong
 */
public record Finding(
    String id,
    String title,
    String section,
    Status status,
    @Nullable Cause cause,
    List<Transcript.Line> lines,
    String stderr) {
  /** A warning is about something optional. A check is skipped until an earlier fault is mended. */
  public enum Status {
    PASS,
    WARN,
    FAIL,
    SKIP
  }

  /** Returns a sentence on what went wrong, or "" if nothing did. */
  public String problem() {
    return Objects.toString(cause, "");
  }

  /** Returns a sentence on what to fix, or "" if nothing went wrong. */
  public String hint() {
    return cause == null ? "" : cause.advice();
  }

  /**
   * Returns the same finding for an author who has neither a protocol loop nor the specification.
   */
  Finding underHarness() {
    Cause reworded =
        cause != null && cause.kind() == CauseKind.GONE
            ? cause.with(
                Argument.HINT,
                "Your code stopped the engine. The last lines of its stderr, above, say why.")
            : cause;
    return new Finding(id, title, "", status, reworded, lines, stderr);
  }

  Finding asSkipped() {
    return new Finding(id, title, section, Status.SKIP, null, List.of(), "");
  }

  /** Returns the same finding, with a failure as a warning. */
  Finding asWarning() {
    return status == Status.FAIL
        ? new Finding(id, title, section, Status.WARN, cause, lines, stderr)
        : this;
  }
}
