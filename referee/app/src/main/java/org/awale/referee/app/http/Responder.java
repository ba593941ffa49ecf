package org.awale.referee.app.http;

/** The way back to the client of one request. Any thread may use it, and no method waits. */
public interface Responder {
  /**
   * Tells the whole state of the work so far, as one line of JSON. The answer is then a stream of
   * server-sent events: this is a {@code progress}, and the last is an {@code answer} or a {@code
   * failure}. A slow reader skips to the latest.
   */
  void progress(String json);

  void send(Response response);

  /** Answers as if the route had thrown this. */
  void fail(Throwable cause);

  /** Runs an action, which must not block, once the client has gone or has had its answer. */
  void whenOver(Runnable action);
}
