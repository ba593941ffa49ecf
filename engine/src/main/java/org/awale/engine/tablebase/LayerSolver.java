package org.awale.engine.tablebase;

import java.util.function.LongConsumer;
import org.awale.engine.board.Board;
import org.awale.engine.board.Row;
import org.awale.engine.board.RuleSet;

/**
 * Solves the boards of one number of seeds, given the table of all smaller ones. It solves two
 * games. For the bounds a level is the seeds that a side secures if a cycle gives it none. For the
 * estimate a level is a side's net gain if a cycle is split evenly.
 */
final class LayerSolver implements SolvedLayer {
  /** The four byte arrays of the two states, and the frontiers of the retrograde passes. */
  static final int WORKING_BYTES_PER_BOARD = 7;

  /**
   * Progress counts each board once at the start, and once for each of its levels that can become
   * final.
   */
  static final int STEPS_PER_BOARD = 4;

  private final Tablebase smaller;
  private final boolean hasMoves;
  private final int seeds;
  private final Boards boards;
  private final RetrogradeState bounds;
  private final RetrogradeState estimates;

  LayerSolver(Tablebase smaller, RuleSet rules) {
    this.smaller = smaller;
    seeds = smaller.maxSeeds() + 1;
    hasMoves = seeds > rules.fewSeeds();
    boards = new Boards(seeds);
    bounds = new RetrogradeState(boards.count());
    estimates = new RetrogradeState(boards.count());
  }

  void solve(Workers workers, LongConsumer progress) {
    workers.map(BigByteArray.blocks(boards.count()), block -> startBlock(block, progress));
    long stepsLeft = (STEPS_PER_BOARD - 1) * boards.count();
    for (RetrogradeState state : new RetrogradeState[] {bounds, estimates}) {
      Retrograde retrograde = new Retrograde(boards, state, workers);
      for (int level = seeds; level > 0 && hasMoves; level--) {
        long settled = retrograde.settle(level);
        progress.accept(settled);
        stepsLeft -= settled;
      }
    }
    progress.accept(stepsLeft);
  }

  @Override
  public char value(long rank) {
    int estimate = estimates.moverLevel(rank) - estimates.opponentLevel(rank);
    return TableEntry.stored(bounds.moverLevel(rank), bounds.opponentLevel(rank), estimate);
  }

  @Override
  public byte moves(long rank) {
    return Layer.packMoves(bounds.move(rank), estimates.move(rank));
  }

  private int startBlock(int block, LongConsumer progress) {
    long first = (long) block * BigByteArray.BLOCK;
    int count = (int) Math.min(BigByteArray.BLOCK, boards.count() - first);
    Boards.Cursor board = boards.cursor();
    for (int i = 0; i < count; i++) {
      board.moveTo(first + i);
      if (!hasMoves || Board.legalFlags(board.own, board.opp) == 0) {
        startFinal(first + i, Row.sum(board.own), Row.sum(board.opp));
      } else {
        startFromCaptures(first + i, board.own, board.opp);
      }
    }
    progress.accept(count);
    return count;
  }

  private void startFinal(long rank, int own, int opp) {
    bounds.start(rank, own, RetrogradeState.NO_MOVE, opp, 0);
    estimates.start(
        rank, Math.max(0, own - opp), RetrogradeState.NO_MOVE, Math.max(0, opp - own), 0);
  }

  private void startFromCaptures(long rank, long own, long opp) {
    int quietMoves = 0;
    int secured = 0;
    int securingMove = RetrogradeState.NO_MOVE;
    int conceded = seeds;
    int net = -seeds;
    int gainingMove = RetrogradeState.NO_MOVE;
    for (long moves = Board.legalFlags(own, opp); moves != 0; moves &= moves - 1) {
      int pit = Long.numberOfTrailingZeros(moves) >>> 3;
      long sown = Board.sowOpp(own, opp, pit);
      long nextOwn = Board.afterCapture(own, sown, pit);
      if (nextOwn == sown) {
        quietMoves++;
        continue;
      }
      int captured = Row.sum(sown - nextOwn);
      int child = smaller.probe(nextOwn, Board.sowOwn(own, pit));
      conceded = Math.min(conceded, TableEntry.moverSecures(child));
      if (captured + TableEntry.opponentSecures(child) > secured) {
        secured = captured + TableEntry.opponentSecures(child);
        securingMove = pit;
      }
      if (captured - TableEntry.estimate(child) > net) {
        net = captured - TableEntry.estimate(child);
        gainingMove = net > 0 ? pit : RetrogradeState.NO_MOVE;
      }
    }
    bounds.start(rank, secured, securingMove, conceded, quietMoves);
    estimates.start(rank, Math.max(0, net), gainingMove, Math.max(0, -net), quietMoves);
  }
}
