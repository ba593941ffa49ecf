package org.awale.engine.cli;

import java.util.Locale;
import org.awale.engine.board.Position;
import org.awale.engine.perft.Perft;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Counts the game tree's leaves. */
@Command(name = "perft", description = "Counts the positions that lie DEPTH plies ahead.")
final class PerftCommand implements Runnable {
  @Parameters(paramLabel = "DEPTH", description = "The number of plies.")
  private int depth;

  @Mixin private PositionOptions position = new PositionOptions();

  @Option(names = "--no-bulk", description = "Make the last ply's moves too, not just count them.")
  private boolean noBulk;

  @Override
  public void run() {
    UsageException.requireRange("DEPTH", depth, 0, Perft.MAX_DEPTH);
    Position from = position.game().position();
    Perft perft = new Perft(position.rules(), !noBulk, () -> false);
    long start = System.nanoTime();
    perft.divide(from, depth, System.out::println);
    System.err.printf(Locale.ROOT, "Time: %.3f s%n", (System.nanoTime() - start) / 1e9);
    if (noBulk) {
      System.err.printf(Locale.ROOT, "Checksum of the leaves: %016x%n", perft.checksum());
    }
  }
}
