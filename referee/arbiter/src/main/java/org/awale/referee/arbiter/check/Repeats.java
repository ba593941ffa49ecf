package org.awale.referee.arbiter.check;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.Fault;

/**
 * Keeps one finding for one cause: a crash or a slowness that was reported is skipped after that.
 */
final class Repeats {
  private final Set<List<Object>> reported = new HashSet<>();

  Finding once(Finding finding) {
    Cause cause = finding.cause();
    if (cause == null
        || cause.kind().fault() == Fault.ILLEGAL_MOVE
        || cause.kind().fault() == Fault.PROTOCOL) {
      // Each of these says something of its own about the rules or the messages.
      return finding;
    }
    // An engine that is slow is slow on every clock, each of which has other advice.
    String error =
        cause.kind().fault() == Fault.TIME
            ? ""
            : cause.advice() + finding.stderr().strip().lines().reduce("", (earlier, last) -> last);
    // A warning must not hide a failure.
    return reported.add(List.of(finding.status(), cause.kind(), error))
        ? finding
        : finding.asSkipped();
  }
}
