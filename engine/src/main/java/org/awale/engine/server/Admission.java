package org.awale.engine.server;

import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Shares a server's sockets and engines among its clients. Only the network's thread uses it. */
@SuppressWarnings("FutureReturnValueIgnored") // The timers end with their sockets.
final class Admission {
  /** The most sockets that have no engine: those logging in, waiting, or being hung up on. */
  static final int MAX_WITHOUT_ENGINE = 256;

  /** A client that reconnects at once must not be turned away by its own last engine. */
  private static final Duration WAIT_FOR_ENGINE = Duration.ofSeconds(1);

  private final Set<Client> withoutEngine = new LinkedHashSet<>();
  private final Map<Client, Runnable> waiting = new LinkedHashMap<>();
  private int freeEngines;

  Admission(int engines) {
    freeEngines = engines;
  }

  /** Counts a socket. At the limit the oldest goes, so that idle ones cannot lock others out. */
  void enter(Client client) {
    if (!client.isOpen()) {
      return;
    }
    withoutEngine.add(client);
    client.whenClosed(() -> withoutEngine.remove(client));
    if (withoutEngine.size() > MAX_WITHOUT_ENGINE) {
      Client oldest = withoutEngine.iterator().next();
      withoutEngine.remove(oldest);
      turnAway(oldest);
      oldest.onNetworkThread(oldest::drop);
    }
  }

  /** Runs {@code start} when an engine is free, or turns the client away if none is soon. */
  void requestEngine(Client client, Runnable start) {
    waiting.put(client, start);
    client.whenDisconnected(() -> client.onNetworkThread(() -> waiting.remove(client)));
    serveNext();
    if (waiting.containsKey(client)) {
      client.setReading(false); // its lines wait in the socket, and take no memory
      client.after(
          WAIT_FOR_ENGINE,
          () -> {
            if (waiting.remove(client) != null) {
              turnAway(client);
            }
          });
    }
  }

  void releaseEngine(Client client) {
    freeEngines++;
    enter(client);
    serveNext();
  }

  private void serveNext() {
    if (freeEngines > 0 && !waiting.isEmpty()) {
      Map.Entry<Client, Runnable> next = waiting.entrySet().iterator().next();
      Client client = next.getKey();
      Runnable start = next.getValue();
      waiting.remove(client);
      withoutEngine.remove(client);
      freeEngines--;
      client.setReading(true);
      start.run();
    }
  }

  private static void turnAway(Client client) {
    client.turnAway(
        WebSocketCloseStatus.TRY_AGAIN_LATER,
        "the server is full; try later, or raise its --max-connections");
  }
}
