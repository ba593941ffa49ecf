package org.awale.engine.search;

import java.util.Arrays;
import org.awale.engine.board.Game;

/**
 * Plain alpha-beta, for searches that must be right about repetitions. It remembers only moves,
 * since a score would belong to another history.
 */
abstract class FullWidthSearcher extends Searcher {
  private static final int REMEMBERED_MOVES = 1 << 16;

  private final byte[] bestMoves = new byte[REMEMBERED_MOVES];

  FullWidthSearcher(TranspositionTable table) {
    super(table);
  }

  /** Of the moves that it does not remember as the best, the highest is searched first. */
  abstract int priority(long own, long opp, int pit);

  @Override
  void begin(Game game, Settings settings) {
    super.begin(game, settings);
    Arrays.fill(bestMoves, (byte) TranspositionTable.NO_MOVE);
  }

  /** The score of a node's best move, with so much depth left after it. */
  final int searchMoves(
      long own, long opp, int lead, long key, int depth, int alpha, int beta, int ply) {
    int slot = (int) key & (REMEMBERED_MOVES - 1);
    int bestMove = bestMoves[slot];
    int best = -Scores.INFINITE;
    repetitions.push(key);
    for (long moves = orderMoves(own, opp, bestMove);
        moves != MoveQueue.EMPTY && best < beta && !isAborted();
        moves = MoveQueue.rest(moves)) {
      int pit = MoveQueue.pit(moves);
      int floor = Math.max(alpha, best);
      int score = tryMove(own, opp, lead, pit, depth, floor, beta, ply);
      if (score > floor) {
        bestMove = pit;
        pvTable.update(ply, pit);
      }
      best = Math.max(best, score);
    }
    repetitions.pop();
    bestMoves[slot] = (byte) bestMove;
    return best;
  }

  private long orderMoves(long own, long opp, int bestMove) {
    long queue = MoveQueue.EMPTY;
    for (int rest = grandSlam.legalMoves(own, opp); rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      queue = MoveQueue.add(queue, pit, pit == bestMove ? MoveQueue.TOP : priority(own, opp, pit));
    }
    return queue;
  }
}
