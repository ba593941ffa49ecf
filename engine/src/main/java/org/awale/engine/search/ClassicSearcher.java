package org.awale.engine.search;

import org.awale.engine.board.Board;
import org.awale.engine.eval.ClassicEvaluator;
import org.awale.engine.eval.Evaluator;

/**
 * The search of {@code classic}: principal variation search with one simple reduction. The ladder
 * depends on its every choice, so improvements go to {@link SelectiveSearcher}.
 */
final class ClassicSearcher extends Searcher {
  private final ClassicEvaluator evaluator = new ClassicEvaluator();

  ClassicSearcher(TranspositionTable table) {
    super(table);
  }

  @Override
  int aspirationWindow() {
    return 20;
  }

  @Override
  int search(long own, long opp, int lead, int depth, int alpha, int beta, int ply) {
    long key = Board.key(own, opp, lead);
    int ending = ending(own, opp, lead, key, ply);
    if (ending != Scores.NONE) {
      return ending;
    }
    if (depth <= 0 || ply >= Scores.MAX_PLY) {
      return lead * Evaluator.SEED + evaluator.evaluate(own, opp);
    }
    long entry = table.probe(tableKey(key, ply));
    if (beta - alpha == 1 && TranspositionTable.allowsCutoff(entry, depth, beta, ply)) {
      return TranspositionTable.score(entry, ply);
    }
    int bestMove = TranspositionTable.move(entry);
    int best = -Scores.INFINITE;
    long moves = orderMoves(own, opp, bestMove);
    repetitions.push(key);
    for (int tried = 0; moves != 0 && best < beta && !isAborted(); tried++) {
      int pit = MoveQueue.pit(moves);
      moves = MoveQueue.rest(moves);
      int score = searchMove(own, opp, lead, pit, tried, depth, Math.max(alpha, best), beta, ply);
      if (score > Math.max(alpha, best)) {
        bestMove = pit;
        pvTable.update(ply, pit);
      }
      best = Math.max(best, score);
    }
    repetitions.pop();
    if (!isAborted()) {
      table.store(tableKey(key, ply), depth, bestMove, best, alpha, beta, ply);
    }
    return best;
  }

  private int searchMove(
      long own, long opp, int lead, int pit, int tried, int depth, int alpha, int beta, int ply) {
    if (tried > 0) {
      // Late move reduction: a late move that captures nothing seldom turns out best, so it is
      // searched less deeply first.
      boolean late = tried > 1 && depth > 3 && grandSlam.captured(own, opp, pit) == 0;
      int score = tryMove(own, opp, lead, pit, depth - (late ? 3 : 1), alpha, alpha + 1, ply);
      if (score <= alpha || (score >= beta && !late)) {
        return score;
      }
    }
    return tryMove(own, opp, lead, pit, depth - 1, alpha, beta, ply);
  }

  /**
   * The transposition table's move, then the largest captures, then the pits from right to left.
   */
  private long orderMoves(long own, long opp, int hashMove) {
    long queue = MoveQueue.EMPTY;
    for (int rest = grandSlam.legalMoves(own, opp); rest != 0; rest &= rest - 1) {
      int pit = Integer.numberOfTrailingZeros(rest);
      int priority = pit == hashMove ? MoveQueue.TOP : grandSlam.captured(own, opp, pit);
      queue = MoveQueue.add(queue, pit, priority);
    }
    return queue;
  }
}
