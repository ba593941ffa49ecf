package org.awale.referee.arbiter.player;

import org.awale.referee.arbiter.cause.Argument;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.Fault;

/** An engine did something that forfeits its game. The message is the cause's sentence. */
public final class EngineFailure extends Exception {
  private static final long serialVersionUID = 1L;

  private final Fault fault;
  private final transient Cause cause;
  private final transient ExitReport exitReport;

  public EngineFailure(Cause cause) {
    this(cause, ExitReport.NONE);
  }

  public EngineFailure(Cause cause, ExitReport exitReport) {
    this(cause.kind().fault(), cause, exitReport);
  }

  private EngineFailure(Fault fault, Cause cause, ExitReport exitReport) {
    super(cause.toString());
    this.fault = fault;
    this.cause = cause;
    this.exitReport = exitReport;
  }

  public Fault fault() {
    return fault;
  }

  public Cause cause() {
    return cause;
  }

  /** Returns a sentence on what to fix. */
  public String advice() {
    return cause.advice();
  }

  public ExitReport exitReport() {
    return exitReport;
  }

  /** Returns the same failure, with one more argument to its cause. */
  public EngineFailure with(Argument argument, Object value) {
    return new EngineFailure(fault, cause.with(argument, value), exitReport);
  }

  /** Returns the same failure with other advice, unless a diagnosis has brought its own. */
  public EngineFailure advising(String hint) {
    Cause diagnosis = exitReport.diagnosis();
    return diagnosis != null && diagnosis.kind() == cause.kind() ? this : with(Argument.HINT, hint);
  }

  /** Returns the same failure, as that of an engine that never became ready to play. */
  public EngineFailure asNoStart() {
    return new EngineFailure(Fault.NO_START, cause, exitReport);
  }
}
