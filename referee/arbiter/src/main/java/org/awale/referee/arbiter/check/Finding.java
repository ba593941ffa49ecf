package org.awale.referee.arbiter.check;

import java.util.List;
import org.awale.referee.arbiter.player.Transcript;

/**
 * The outcome of one check.
 *
 * @param id a short name that stays the same from release to release
 * @param section of protocol-spec.md
 * @param problem what went wrong, or ""
 * @param lines the exchange in which it went wrong
 */
public record Finding(
    String id,
    String title,
    String section,
    Status status,
    String problem,
    String hint,
    List<Transcript.Line> lines,
    String stderr) {

  /** A warning is about something optional. A check is skipped when the engine does not start. */
  public enum Status {
    PASS,
    WARN,
    FAIL,
    SKIP
  }

  /** Returns the same, but with a failure as a warning. */
  Finding asWarning() {
    return status == Status.FAIL
        ? new Finding(id, title, section, Status.WARN, problem, hint, lines, stderr)
        : this;
  }
}
