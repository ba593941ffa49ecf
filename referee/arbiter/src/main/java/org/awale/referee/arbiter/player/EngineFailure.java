package org.awale.referee.arbiter.player;

/** An engine did something that forfeits its game. The message says what, as a sentence. */
public final class EngineFailure extends Exception {
  private static final long serialVersionUID = 1L;

  private final Fault fault;
  private final String advice;
  private final transient ExitReport exitReport;

  public EngineFailure(Fault fault, String whatHappened, String advice) {
    this(fault, whatHappened, advice, ExitReport.NONE);
  }

  public EngineFailure(Fault fault, String whatHappened, String advice, ExitReport exitReport) {
    super(whatHappened);
    this.fault = fault;
    this.advice = advice;
    this.exitReport = exitReport;
  }

  public Fault fault() {
    return fault;
  }

  /** Returns a sentence on what to fix. */
  public String advice() {
    return advice;
  }

  public ExitReport exitReport() {
    return exitReport;
  }

  /** Returns the same failure with other advice. */
  public EngineFailure advising(String better) {
    return new EngineFailure(fault(), String.valueOf(getMessage()), better, exitReport());
  }
}
