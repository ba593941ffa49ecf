package org.awale.engine.perft;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.awale.engine.board.Board;
import org.awale.engine.board.GrandSlam;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.board.Rules;

/**
 * Counts the leaves of the game tree, to test and time the rules. A position that has ended is not
 * expanded, and repetition and the move limit are ignored. One thread, and no cache.
 */
public final class Perft {
  public static final int MAX_DEPTH = 200;

  private static final int POLL_DEPTH = 5;

  private final GrandSlam grandSlam;

  /** So many captured seeds leave too few on the board. */
  private final int lastCaptured;

  private final int winningStore;
  private final boolean bulk;
  private final BooleanSupplier stopped;
  private long checksum;

  /**
   * Sets up a count.
   *
   * @param bulk whether the last ply's moves are only counted, and not made
   * @param stopped abandons the count once it is true
   */
  public Perft(Rules rules, boolean bulk, BooleanSupplier stopped) {
    this.grandSlam = rules.grandSlam();
    this.lastCaptured = rules.seeds() - rules.fewSeeds();
    this.winningStore = rules.playOut() ? Integer.MAX_VALUE : rules.seeds() / 2 + 1;
    this.bulk = bulk;
    this.stopped = stopped;
  }

  /** The number of leaves. */
  public long count(Position from, int depth) {
    if (depth == 0) {
      checksum += from.own() + from.opp();
      return 1;
    }
    return count(from.own(), from.opp(), from.ownStore(), from.oppStore(), depth);
  }

  /** Prints the count below each move, and last the total. */
  public void divide(Position from, int depth, Consumer<String> out) {
    long total = depth == 0 ? 1 : 0;
    boolean expands = depth > 0 && !hasEnded(from.ownStore(), from.oppStore());
    for (int pit = 0; expands && pit < Row.PITS; pit++) {
      if (from.isLegal(pit)) {
        long leaves = count(from.play(pit), depth - 1);
        if (stopped.getAsBoolean()) {
          out.accept("info string perft was stopped, so its total is too low");
          break;
        }
        out.accept(from.side().letter(pit) + ": " + leaves);
        total += leaves;
      }
    }
    out.accept("Nodes searched: " + total);
  }

  /** The sum of both rows of every leaf that was made. It keeps the JIT from skipping that work. */
  public long checksum() {
    return checksum;
  }

  private long count(long own, long opp, int ownStore, int oppStore, int depth) {
    if (hasEnded(ownStore, oppStore) || (depth >= POLL_DEPTH && stopped.getAsBoolean())) {
      return 0;
    }
    if (depth == 1) {
      return lastPly(own, opp);
    }
    long leaves = 0;
    for (long moves = grandSlam.legalFlags(own, opp); moves != 0; moves &= moves - 1) {
      int pit = Long.numberOfTrailingZeros(moves) >>> 3;
      long sown = Board.sowOpp(own, opp, pit);
      long nextOwn = grandSlam.afterCapture(own, sown, pit);
      int store = ownStore + Row.sum(sown - nextOwn);
      leaves += count(nextOwn, Board.sowOwn(own, pit), oppStore, store, depth - 1);
    }
    return leaves;
  }

  private int lastPly(long own, long opp) {
    long legal = grandSlam.legalFlags(own, opp);
    if (!bulk) {
      long sum = 0;
      for (long moves = legal; moves != 0; moves &= moves - 1) {
        int pit = Long.numberOfTrailingZeros(moves) >>> 3;
        sum +=
            grandSlam.afterCapture(own, Board.sowOpp(own, opp, pit), pit) + Board.sowOwn(own, pit);
      }
      checksum += sum;
    }
    return Long.bitCount(legal);
  }

  private boolean hasEnded(int ownStore, int oppStore) {
    return ownStore >= winningStore
        || oppStore >= winningStore
        || ownStore + oppStore >= lastCaptured;
  }
}
