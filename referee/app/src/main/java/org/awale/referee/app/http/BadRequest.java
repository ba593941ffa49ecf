package org.awale.referee.app.http;

import org.awale.referee.arbiter.text.InputException;

/** A fault in a request. Of all failures, only its message is shown to whoever sent that. */
public final class BadRequest extends InputException {
  private static final long serialVersionUID = 1L;

  public BadRequest(String message) {
    super(message);
  }

  public BadRequest(InputException fault) {
    super(String.valueOf(fault.getMessage()), fault);
  }
}
