package org.awale.referee.app.cli.terminal;

/** What a command can exit with. Scripts rely on these numbers. */
public final class ExitStatus {
  public static final int DONE = 0;
  public static final int FAILED = 1;
  public static final int BAD_INPUT = 2;
  public static final int SPRT_ACCEPTED_H0 = 3;
  public static final int SPRT_UNDECIDED = 4;
  public static final int INTERRUPTED = 130;

  private ExitStatus() {}
}
