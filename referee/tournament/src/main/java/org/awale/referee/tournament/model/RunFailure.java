package org.awale.referee.tournament.model;

/** Something other than the user's input stops the work. What was stored is whole. */
public class RunFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public RunFailure(String message) {
    super(message);
  }

  public RunFailure(String message, Throwable cause) {
    super(message, cause);
  }
}
