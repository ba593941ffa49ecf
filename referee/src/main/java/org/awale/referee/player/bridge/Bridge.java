package org.awale.referee.player.bridge;

import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.awale.referee.player.Connector;
import org.awale.referee.player.Daemons;
import org.awale.referee.player.EngineFailure;
import org.awale.referee.player.ExitReport;
import org.awale.referee.player.Fault;
import org.awale.referee.player.Transcript;
import org.awale.referee.player.UciClient;
import org.awale.referee.player.Watchdog;
import org.awale.referee.player.tcp.Address;
import org.awale.referee.player.tcp.Call;
import org.awale.referee.player.tcp.CallFailure;
import org.awale.referee.player.tcp.Endpoint;
import org.awale.referee.player.tcp.Listener;
import org.awale.referee.player.tcp.Network;
import org.awale.referee.player.tcp.TcpLink;
import org.awale.referee.text.Text;

/** Joins a TCP peer, which it calls or listens for, to the console or to a local engine. */
public final class Bridge {
  private static final Duration CALL_LIMIT = Duration.ofSeconds(10);
  private static final Duration STARTUP_LIMIT = Duration.ofSeconds(60);
  private static final Duration REDIAL_PAUSE = Duration.ofMillis(100);

  private final Network network;
  private final Endpoint endpoint;
  private final Consumer<String> notices;

  public Bridge(Network network, Endpoint endpoint, Consumer<String> notices) {
    this.network = network;
    this.endpoint = endpoint;
    this.notices = notices;
  }

  /** Stands in for an engine that listens, until the console is done with it. */
  public void callEngine(Console console, Duration patience)
      throws EngineFailure, InterruptedException {
    try {
      standIn(console, Call.open(network, endpoint, CALL_LIMIT, patience));
    } catch (CallFailure failure) {
      throw failure.asNoStart();
    }
  }

  /** Stands in for the first engine that dials in, until the console is done with it. */
  public void awaitEngine(Console console, Consumer<Address> opened)
      throws EngineFailure, InterruptedException {
    BlockingQueue<TcpLink> admitted = listen(new Semaphore(1), opened);
    standIn(console, admitted.take());
  }

  /** Gives each caller an engine of its own, until the thread is interrupted. */
  public void serve(Connector engine, int mostConnections, Consumer<Address> opened)
      throws EngineFailure, InterruptedException {
    tryOut(engine);
    Semaphore places = new Semaphore(mostConnections);
    BlockingQueue<TcpLink> admitted = listen(places, opened);
    while (true) {
      TcpLink caller = admitted.take();
      Daemons.start("bridge", () -> host(caller, engine, places));
    }
  }

  /** Dials in to a referee again and again, until it has been away for too long. */
  public void dialIn(Connector engine, Duration patience)
      throws EngineFailure, InterruptedException {
    tryOut(engine);
    for (boolean first = true; ; first = false) {
      TcpLink referee;
      try {
        referee = Call.open(network, endpoint, CALL_LIMIT, patience);
      } catch (CallFailure failure) {
        if (first || !failure.mayPass()) {
          throw failure.asNoStart();
        }
        notices.accept(
            endpoint.address() + " no longer listens: the tournament is over or stopped.");
        return;
      }
      if (first) {
        notices.accept("Joined " + endpoint.address() + ". Leave this running until the end.");
      }
      if (referee.awaitInput()) {
        play(referee, engine);
      }
      Thread.sleep(REDIAL_PAUSE.toMillis());
    }
  }

  /** An engine that cannot start is better found out now than by forfeiting its games. */
  private static void tryOut(Connector engine) throws EngineFailure {
    try (Watchdog watchdog = Watchdog.start()) {
      UciClient client = new UciClient(engine.open(0, CALL_LIMIT), watchdog, new Transcript());
      client.handshake(STARTUP_LIMIT);
      client.quit();
    }
  }

  /** Returns the callers for whom a place was free. The others are turned away. */
  private BlockingQueue<TcpLink> listen(Semaphore places, Consumer<Address> opened) {
    BlockingQueue<TcpLink> admitted = new LinkedBlockingQueue<>();
    Listener listener = new Listener(network, endpoint.address(), endpoint.tls());
    listener.expect(
        endpoint.token(),
        caller -> {
          if (places.tryAcquire()) {
            admitted.add(caller);
          } else {
            caller.turnAway("info string too many connections: try again later");
          }
        });
    opened.accept(listener.open(warning -> notices.accept("warning: " + warning)));
    return admitted;
  }

  private void host(TcpLink caller, Connector engine, Semaphore places) {
    try {
      play(caller, engine);
    } catch (EngineFailure failure) {
      notices.accept(failure.getMessage() + " " + failure.advice());
    } finally {
      places.release();
    }
  }

  private void play(TcpLink commander, Connector engine) throws EngineFailure {
    try {
      ExitReport exitReport = Relay.join(commander, engine.open(0, CALL_LIMIT));
      Integer status = exitReport.exitStatus();
      if (status != null && status != 0) {
        notices.accept(
            Text.printableLines(
                "The engine " + exitReport.departure() + ".\n" + exitReport.stderr()));
      }
    } finally {
      commander.abort();
    }
  }

  private void standIn(Console console, TcpLink engine) throws EngineFailure {
    Relay.join(console, engine);
    if (!console.isDone()) {
      throw new EngineFailure(
          Fault.CRASH,
          "The engine closed the connection.",
          "Check that it is running, and whether it asks for a token or TLS.");
    }
  }
}
