package org.awale.referee.app.http;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Server-sent events. Each event is a whole state, so a newcomer, or one who has fallen behind,
 * gets the last of each name and has missed nothing.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write closes its connection.
public final class EventStream {
  private static final int PING_MILLIS = 20_000;

  private final Context loop;
  private final Clients clients;
  private final Set<HttpServerRequest> spectators = ConcurrentHashMap.newKeySet();
  private final Set<HttpServerRequest> behind = new HashSet<>();
  private final Map<String, String> latest = new LinkedHashMap<>();

  private volatile String last = "";
  private long pings;

  EventStream(Context loop, Clients clients) {
    this.loop = loop;
    this.clients = clients;
  }

  public boolean hasSpectators() {
    return !spectators.isEmpty();
  }

  /** Sends one line of data, unless it is what that name last carried. It never waits. */
  public void publish(String name, String data) {
    String event = event(name, data);
    loop.runOnContext(
        now -> {
          if (hasSpectators() && !event.equals(latest.put(name, event))) {
            broadcast(event);
          }
        });
  }

  /**
   * Sets the event that ends each stream, also that of a spectator who comes at the last moment.
   */
  public void endWith(String name, String data) {
    last = event(name, data);
  }

  void subscribe(RoutingContext context) {
    HttpServerRequest spectator = context.request();
    if (spectators.isEmpty()) {
      // A comment finds out the spectators that have vanished, and keeps a proxy from giving up.
      pings = loop.owner().setPeriodic(PING_MILLIS, timer -> broadcast(":\n\n"));
    }
    spectators.add(spectator);
    context.addEndHandler(ended -> leave(spectator));
    spectator
        .response()
        .setChunked(true)
        .putHeader("content-type", "text/event-stream")
        .putHeader("x-accel-buffering", "no")
        .drainHandler(drained -> catchUp(spectator))
        .write(wholeState());
  }

  /** Ends each stream after all that was published, and tells when that has been sent. */
  Future<?> end() {
    Promise<Object> sent = Promise.promise();
    loop.runOnContext(
        now ->
            Future.join(
                    List.copyOf(spectators).stream()
                        .map(spectator -> spectator.response().end(last))
                        .toList())
                .onComplete(all -> sent.complete()));
    return sent.future();
  }

  private static String event(String name, String data) {
    return "event: " + name + "\ndata: " + data + "\n\n";
  }

  private void broadcast(String event) {
    Buffer bytes = Buffer.buffer(event);
    for (HttpServerRequest spectator : spectators) {
      HttpServerResponse response = spectator.response();
      if (!response.writeQueueFull()) {
        response.write(bytes);
      } else if (behind.add(spectator)) {
        clients.startWaitingFor(spectator.connection(), () -> leave(spectator));
      }
    }
  }

  private void catchUp(HttpServerRequest spectator) {
    if (behind.remove(spectator)) {
      clients.stopWaitingFor(spectator.connection());
      spectator.response().write(wholeState());
    }
  }

  /** A stream begins with a comment, so that a proxy has something to pass on with the head. */
  private String wholeState() {
    return ":\n\n" + String.join("", latest.values());
  }

  private void leave(HttpServerRequest spectator) {
    spectators.remove(spectator);
    behind.remove(spectator);
    if (spectators.isEmpty()) {
      latest.clear();
      loop.owner().cancelTimer(pings);
    }
  }
}
