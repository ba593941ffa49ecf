package org.awale.referee.arbiter.tcp;

import java.util.Set;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.player.EngineFailure;

/** A connection that could not be opened. */
public final class ConnectFailure extends Exception {
  private static final long serialVersionUID = 1L;
  private static final Set<CauseKind> REFUSALS =
      Set.of(
          CauseKind.TOKEN_REFUSED, CauseKind.TOKEN_MISUNDERSTOOD, CauseKind.UNTRUSTED_CERTIFICATE);

  private final transient Cause cause;

  ConnectFailure(Cause cause) {
    super(cause.toString());
    this.cause = cause;
  }

  /** Tells whether a retry may succeed, as when a server is restarted. A refusal only repeats. */
  public boolean isRetryable() {
    return !REFUSALS.contains(cause.kind());
  }

  public EngineFailure asNoStart() {
    return new EngineFailure(cause);
  }
}
