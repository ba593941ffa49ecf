package org.awale.referee.arbiter.text;

/** Input that a user has to correct. The message names the cause and, where known, the fix. */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Returns the same complaint with the place in front, such as a file and a line. */
  public InputException at(String place) {
    return new InputException(place + ": " + getMessage(), this);
  }
}
