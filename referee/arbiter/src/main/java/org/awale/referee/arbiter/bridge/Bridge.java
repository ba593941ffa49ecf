package org.awale.referee.arbiter.bridge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.awale.referee.arbiter.cause.Cause;
import org.awale.referee.arbiter.cause.CauseKind;
import org.awale.referee.arbiter.cause.Sentences;
import org.awale.referee.arbiter.player.Connector;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.player.EngineFailure;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Transcript;
import org.awale.referee.arbiter.player.UciClient;
import org.awale.referee.arbiter.player.Watchdog;
import org.awale.referee.arbiter.tcp.ConnectAttempt;
import org.awale.referee.arbiter.tcp.ConnectFailure;
import org.awale.referee.arbiter.tcp.Endpoint;
import org.awale.referee.arbiter.tcp.Listener;
import org.awale.referee.arbiter.tcp.Network;
import org.awale.referee.arbiter.tcp.Ports;
import org.awale.referee.arbiter.tcp.TcpLink;
import org.awale.referee.arbiter.text.Text;

/**
 * Joins a TCP or WebSocket peer, as its client or its server, to the console or to a local engine.
 */
public final class Bridge {
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
  private static final Duration STARTUP_TIMEOUT = Duration.ofSeconds(60);
  private static final Duration RECONNECT_PAUSE = Duration.ofMillis(100);

  /** Long enough to find that a client has gone and to end its engine, since it may call again. */
  private static final Duration SLOT_PATIENCE = Duration.ofSeconds(6);

  private static final int MAX_WAITING = 16;

  private final Network network;
  private final Consumer<String> notices;

  public Bridge(Network network, Consumer<String> notices) {
    this.network = network;
    this.notices = notices;
  }

  /** Relays the console to an engine that listens, until the console quits or closes. */
  public void connectToEngine(Endpoint endpoint, Console console, Duration retryPeriod)
      throws EngineFailure, InterruptedException {
    try {
      relayConsole(console, ConnectAttempt.open(network, endpoint, CONNECT_TIMEOUT, retryPeriod));
    } catch (ConnectFailure failure) {
      throw failure.asNoStart();
    }
  }

  /** Relays the console to the first engine that dials in, until the console quits or closes. */
  public void awaitEngine(Ports ports, Console console, Consumer<String> opened)
      throws EngineFailure, InterruptedException {
    BlockingQueue<TcpLink> admitted = listen(ports, new Semaphore(1), dialler -> {}, opened);
    relayConsole(console, admitted.take());
  }

  /** Gives each client an engine of its own, until the thread is interrupted. */
  public void serve(Ports ports, Connector engine, int maxConnections, Consumer<String> opened)
      throws EngineFailure, InterruptedException {
    requireStartable(engine);
    Semaphore freeSlots = new Semaphore(maxConnections);
    BlockingQueue<TcpLink> admitted = listen(ports, freeSlots, TcpLink::serveAsClient, opened);
    // A confined engine is held to its slot's core, so engines that run at once get different ones.
    PriorityBlockingQueue<Integer> slots =
        new PriorityBlockingQueue<>(IntStream.range(0, maxConnections).boxed().toList());
    while (true) {
      TcpLink client = admitted.take();
      int slot = slots.take();
      Daemons.start(
          "bridge",
          () -> {
            try {
              serveClient(client, engine, slot);
            } finally {
              slots.add(slot);
              freeSlots.release();
            }
          });
    }
  }

  /** Dials in to a referee again and again, until it has been away for too long. */
  public void dialIn(Endpoint endpoint, Connector engine, Duration retryPeriod)
      throws EngineFailure, InterruptedException {
    requireStartable(engine);
    for (boolean first = true; ; first = false) {
      TcpLink referee;
      try {
        referee = ConnectAttempt.open(network, endpoint, CONNECT_TIMEOUT, retryPeriod);
      } catch (ConnectFailure failure) {
        if (first || !failure.isRetryable()) {
          throw failure.asNoStart();
        }
        notices.accept(endpoint + " no longer listens: the tournament is over or stopped.");
        return;
      }
      if (first) {
        notices.accept("Joined " + endpoint + ". Leave this running until the end.");
      }
      if (referee.awaitInput()) {
        relayToEngine(referee, engine, 0);
      } else {
        referee.abort();
      }
      Thread.sleep(RECONNECT_PAUSE.toMillis());
    }
  }

  /** An engine that cannot start is better found out now than by forfeiting its games. */
  private static void requireStartable(Connector engine) throws EngineFailure {
    try (Watchdog watchdog = Watchdog.start()) {
      UciClient client = new UciClient(engine.open(0, CONNECT_TIMEOUT), watchdog, new Transcript());
      client.handshake(STARTUP_TIMEOUT);
      client.quit();
    }
  }

  /** Returns a queue of the clients for which a slot came free. The others are rejected. */
  private BlockingQueue<TcpLink> listen(
      Ports ports, Semaphore freeSlots, Consumer<TcpLink> preparation, Consumer<String> opened) {
    BlockingQueue<TcpLink> admitted = new LinkedBlockingQueue<>();
    Listener listener = new Listener(network, ports.tls(), notices);
    Semaphore waitingRoom = new Semaphore(MAX_WAITING);
    listener.expect(
        ports.token(),
        client -> {
          preparation.accept(client);
          if (freeSlots.tryAcquire()) {
            admitted.add(client);
          } else if (waitingRoom.tryAcquire()) {
            Daemons.start(
                "bridge-waiting",
                () -> {
                  if (awaitSlot(freeSlots)) {
                    admitted.add(client);
                  } else {
                    client.turnAway();
                  }
                  waitingRoom.release();
                });
          } else {
            client.turnAway();
          }
        });
    List<String> addresses = new ArrayList<>();
    if (ports.tcp() != null) {
      addresses.add(listener.open(ports.tcp()).toString());
    }
    if (ports.webSocket() != null) {
      addresses.add(listener.openWebSocket(ports.webSocket(), ports.origins()).toString());
    }
    addresses.forEach(opened);
    return admitted;
  }

  private static boolean awaitSlot(Semaphore freeSlots) {
    try {
      return freeSlots.tryAcquire(SLOT_PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** The engine starts at the client's first line, so one that is refused by it starts none. */
  private void serveClient(TcpLink client, Connector engine, int slot) {
    try {
      if (client.awaitInput() && client.isOpen()) {
        relayToEngine(client, engine, slot);
      }
    } catch (EngineFailure failure) {
      notices.accept(failure.getMessage() + " " + failure.advice());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      client.hangUp();
    }
  }

  private void relayToEngine(TcpLink controller, Connector engine, int slot) throws EngineFailure {
    try {
      ExitReport exitReport = Relay.serve(controller, engine.open(slot, CONNECT_TIMEOUT));
      Integer status = exitReport.exitStatus();
      if (status != null && status != 0) {
        notices.accept(
            Text.printableLines(
                "The engine "
                    + Sentences.exit(exitReport.exitStatus())
                    + ".\n"
                    + exitReport.stderr()));
      }
    } finally {
      controller.hangUp();
    }
  }

  private void relayConsole(Console console, TcpLink engine) throws EngineFailure {
    Relay.join(console, engine);
    if (!console.isDone() && console.lostOutput().isEmpty()) {
      throw new EngineFailure(Cause.of(CauseKind.BRIDGE_CLOSED));
    }
  }
}
