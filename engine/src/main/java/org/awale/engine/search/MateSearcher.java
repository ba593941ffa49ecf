package org.awale.engine.search;

import java.util.Arrays;
import org.awale.engine.board.Board;

/**
 * Finds whether either side can force a win within some plies, and in how many. It follows every
 * line with the game's history, and takes nothing from a table or a network, so its distances are
 * exact. A line that is drawn or still open at the horizon scores 0.
 */
final class MateSearcher extends Searcher {
  private static final int REMEMBERED_MOVES = 1 << 14;

  private final byte[] bestMoves = new byte[REMEMBERED_MOVES];

  MateSearcher(TranspositionTable table) {
    super(table);
    Arrays.fill(bestMoves, (byte) TranspositionTable.NO_MOVE);
  }

  @Override
  int aspirationWindow() {
    return Scores.INFINITE;
  }

  @Override
  int search(long own, long opp, int lead, int depth, int alpha, int beta, int ply) {
    long key = key(own, opp, lead);
    int ending = ending(own, opp, lead, key, ply);
    if (ending != Scores.NONE || depth <= 0) {
      return ending == Scores.NONE ? 0 : ending;
    }
    // Mate distance pruning: the game goes on for a ply at least, which bounds the score.
    int highest = Scores.WIN - ply - 1;
    if (highest <= alpha || -highest >= beta) {
      return highest <= alpha ? highest : -highest;
    }
    int slot = (int) key & (REMEMBERED_MOVES - 1);
    int bestMove = bestMoves[slot];
    int best = -Scores.INFINITE;
    repetitions.push(key);
    for (long moves = orderMoves(own, opp, bestMove);
        moves != MoveQueue.EMPTY && best < beta && !isAborted();
        moves = MoveQueue.rest(moves)) {
      int pit = MoveQueue.pit(moves);
      int floor = Math.max(alpha, best);
      int score = tryMove(own, opp, lead, pit, depth - 1, floor, beta, ply);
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

  private static long orderMoves(long own, long opp, int bestMove) {
    long queue = MoveQueue.EMPTY;
    for (int rest = Board.legalMoves(own, opp); rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      int priority = pit == bestMove ? MoveQueue.TOP : MoveQueue.staticPriority(own, opp, pit);
      queue = MoveQueue.add(queue, pit, priority);
    }
    return queue;
  }
}
