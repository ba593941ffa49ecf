package org.awale.engine.uci;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.awale.engine.eval.Kernels;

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

  /** Only the first connection warms up and collects, which would pause the searches of others. */
  private static final AtomicBoolean WARMED_UP = new AtomicBoolean();

  private ProtocolWarmUp() {}

  /** Prepares a player, and with the first of a process the protocol too. */
  static void prepare(ConfiguredPlayer player, Setup setup) {
    Kernels.collectWhileWarming();
    player.prepare();
    if (!WARMED_UP.getAndSet(true)) {
      EngineOptions options = player.options();
      run(
          new Setup(
              setup.player(),
              options.settings().rules(),
              options.tables(),
              setup.resourceLimits()));
      // Or else the first collection would move all that was just loaded, during some move.
      System.gc();
    }
  }

  private static void run(Setup setup) {
    Session session = new Session(setup, line -> {});
    LINES.forEach(session::accept);
    try {
      session.finish();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
