package org.awale.engine.search;

import org.awale.engine.board.Board;

/**
 * Finds whether either side can force a win within some plies, and in how many. It follows every
 * line with the game's history, and takes nothing from a table or a network, so its distances are
 * exact. A line that is drawn or still open at the horizon scores 0.
 */
final class MateSearcher extends FullWidthSearcher {
  MateSearcher(TranspositionTable table) {
    super(table);
  }

  @Override
  int aspirationWindow() {
    return Scores.INFINITE;
  }

  @Override
  int search(long own, long opp, int lead, int depth, int alpha, int beta, int ply) {
    long key = Board.key(own, opp, lead);
    int ending = ending(own, opp, lead, key, ply);
    if (ending != Scores.NONE || depth <= 0) {
      return ending == Scores.NONE ? 0 : ending;
    }
    // Mate distance pruning: the game goes on for a ply at least, which bounds the score.
    int highest = Scores.WIN - ply - 1;
    if (highest <= alpha || -highest >= beta) {
      return highest <= alpha ? highest : -highest;
    }
    return searchMoves(own, opp, lead, key, depth - 1, alpha, beta, ply);
  }

  @Override
  int priority(long own, long opp, int pit) {
    return MoveQueue.staticPriority(own, opp, pit);
  }
}
