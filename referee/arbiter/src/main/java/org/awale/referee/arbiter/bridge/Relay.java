package org.awale.referee.arbiter.bridge;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import org.awale.referee.arbiter.player.Daemons;
import org.awale.referee.arbiter.player.ExitReport;
import org.awale.referee.arbiter.player.Link;

/**
 * Copies bytes, unparsed and unchanged, between an engine and its controller: a GUI or a referee.
 */
final class Relay {
  private static final int CHUNK = 8_192;
  private static final Duration GRACE = Duration.ofSeconds(1);

  private Relay() {}

  /**
   * Returns when the engine has ended. The engine is closed as soon as the controller disconnects.
   */
  static ExitReport join(Link controller, Link engine) {
    Daemons.start(
        "bridge-commands",
        () -> {
          copy(controller, engine);
          engine.close(GRACE);
        });
    copy(engine, controller);
    controller.abort();
    return engine.close(GRACE);
  }

  private static void copy(Link from, Link to) {
    byte[] buffer = new byte[CHUNK];
    try {
      for (int count = from.read(buffer, 0, CHUNK);
          count >= 0;
          count = from.read(buffer, 0, CHUNK)) {
        to.write(Arrays.copyOf(buffer, count));
      }
    } catch (IOException e) {
      // A broken link ends the relay just as a closed one does.
    }
  }
}
