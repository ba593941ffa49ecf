package org.awale.referee.arbiter.bridge;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;
import org.awale.referee.arbiter.tcp.TcpLink;

/**
 * Copies bytes, unparsed and unchanged, between an engine and its controller: a GUI or a referee.
 */
final class Relay {
  private static final int CHUNK = 8_192;
  private static final Duration GRACE = Duration.ofSeconds(1);

  private Relay() {}

  /**
   * Returns when the engine has ended. The end of the console's input is passed on as a pipe would
   * pass it, unless it has said quit.
   */
  static void join(Console controller, Link engine) {
    Daemons.start(
        "bridge-commands",
        () -> {
          passCommands(controller, engine, () -> true);
          if (controller.hasQuit()) {
            engine.close(GRACE);
          }
        });
    copy(engine, controller);
    engine.close(GRACE);
  }

  /**
   * Returns when the engine has ended. The end of the peer's input is passed on as a pipe would
   * pass it, and the engine may go on answering for as long as the peer is there.
   */
  static ExitReport serve(TcpLink peer, Link engine) {
    CountDownLatch closed = new CountDownLatch(1);
    Daemons.start("bridge-commands", () -> passCommands(peer, engine, peer::isOpen));
    // The other two threads may both be waiting for an engine that has hung.
    Daemons.start("bridge-watch", () -> abortOnceLeft(peer, engine, closed));
    try {
      copy(engine, peer);
      peer.hangUp();
      return engine.close(GRACE);
    } finally {
      closed.countDown();
    }
  }

  /** Ends an unfinished last line, unless a broken link may have cut it short. */
  private static void passCommands(Link peer, Link engine, BooleanSupplier isWhole) {
    try {
      if (copy(peer, engine) != '\n' && isWhole.getAsBoolean()) {
        engine.write(new byte[] {'\n'});
      }
    } catch (IOException e) {
      // The engine has ended, and needs no more.
    }
    if (!engine.endInput()) {
      engine.close(GRACE);
    }
  }

  private static void abortOnceLeft(TcpLink peer, Link engine, CountDownLatch closed) {
    try {
      peer.awaitEnd();
      if (!closed.await(GRACE.toMillis(), TimeUnit.MILLISECONDS)) {
        engine.abort();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns the last byte, or a newline if there was none. */
  private static byte copy(Link from, Link to) {
    byte[] buffer = new byte[CHUNK];
    byte last = '\n';
    try {
      for (int count = from.read(buffer, 0, CHUNK);
          count >= 0;
          count = from.read(buffer, 0, CHUNK)) {
        to.write(Arrays.copyOf(buffer, count));
        last = count == 0 ? last : buffer[count - 1];
      }
    } catch (IOException e) {
      // A broken link ends the relay just as a closed one does.
    }
    return last;
  }
}
