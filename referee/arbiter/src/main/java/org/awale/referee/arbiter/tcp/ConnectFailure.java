package org.awale.referee.arbiter.tcp;

import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.Fault;

/** A connection that could not be opened. The message is a sentence on what happened. */
public final class ConnectFailure extends Exception {
  private static final long serialVersionUID = 1L;

  private final String advice;
  private final boolean retryable;

  private ConnectFailure(String whatHappened, String advice, boolean retryable) {
    super(whatHappened);
    this.advice = advice;
    this.retryable = retryable;
  }

  /** Returns a failure that is worth a retry, as when a server is restarted. */
  static ConnectFailure unreachable(String whatHappened, String advice) {
    return new ConnectFailure(whatHappened, advice, true);
  }

  /** Returns a failure that a retry would only repeat. */
  static ConnectFailure refused(String whatHappened, String advice) {
    return new ConnectFailure(whatHappened, advice, false);
  }

  public boolean isRetryable() {
    return retryable;
  }

  public EngineFailure asNoStart() {
    return new EngineFailure(Fault.NO_START, String.valueOf(getMessage()), advice);
  }
}
