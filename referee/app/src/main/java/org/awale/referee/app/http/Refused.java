package org.awale.referee.app.http;

import org.jspecify.annotations.Nullable;

/**
 * A request that is turned down with a status of its own. The message is shown to whoever sent it.
 */
public final class Refused extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;

  public Refused(int status, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.status = status;
  }

  Response response() {
    return Response.error(status, String.valueOf(getMessage()));
  }
}
