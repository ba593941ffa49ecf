package org.awale.referee.app.http;

import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpConnection;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Keeps the connections within their limits, which Vert.x's idle timeout cannot: a trickle of bytes
 * extends that. All of it runs on the event loop.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing follows a close.
final class Clients {
  private static final long NO_TIMER = -1;

  private final Vertx vertx;
  private final Limits limits;
  private final Map<HttpConnection, Long> timers = new HashMap<>();

  Clients(Vertx vertx, Limits limits) {
    this.vertx = vertx;
    this.limits = limits;
  }

  void admit(HttpConnection connection) {
    if (timers.size() >= limits.connections()) {
      connection.close();
      return;
    }
    timers.put(connection, NO_TIMER);
    connection.closeHandler(closed -> vertx.cancelTimer(timers.remove(connection)));
    startWaitingFor(connection);
  }

  /** Drops the client unless it sends or reads what it owes in time. */
  void startWaitingFor(HttpConnection connection) {
    startWaitingFor(connection, () -> {});
  }

  /** The server takes what time it needs. After that, the client is to read and ask again. */
  void awaitAnswer(RoutingContext context) {
    HttpConnection connection = context.request().connection();
    stopWaitingFor(connection);
    context.addEndHandler(ended -> startWaitingFor(connection));
  }

  /** The action runs if the client is dropped, as a close waits for what is queued to be read. */
  void startWaitingFor(HttpConnection connection, Runnable whenDropped) {
    startWaitingFor(connection, limits.clientTimeout(), whenDropped);
  }

  void startWaitingFor(HttpConnection connection, Duration limit, Runnable whenDropped) {
    stopWaitingFor(connection);
    timers.computeIfPresent(
        connection,
        (key, none) ->
            vertx.setTimer(
                limit.toMillis(),
                timer -> {
                  whenDropped.run();
                  connection.close();
                }));
  }

  void stopWaitingFor(HttpConnection connection) {
    assert Context.isOnEventLoopThread();
    Long timer = timers.replace(connection, NO_TIMER);
    if (timer != null) {
      vertx.cancelTimer(timer);
    }
  }
}
