package org.awale.engine.uci;

import java.util.List;

/**
 * Runs a few commands and discards the replies. Loading the classes between {@code go} and {@code
 * bestmove} can take longer than a referee's margin, so the first real move must not be the one to
 * do it.
 */
final class ProtocolWarmUp {
  private static final List<String> LINES =
      List.of(
          "setoption name Hash value 1",
          "position startpos moves F",
          "go wtime 400 btime 400 winc 1 binc 1",
          "setoption name SeedsPerPit value 4",
          "position fen 2-1-0-3-1-0-1-2-0-1-2-1-17-17-S moves Ab",
          "go movetime 10");

  private ProtocolWarmUp() {}

  static void run(Setup setup) {
    Session session = new Session(setup, line -> {});
    LINES.forEach(session::accept);
    try {
      session.finish();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
