package org.awale.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;

/** The root of one thread's search: its moves, kept best first from one depth to the next. */
final class RootSearch {
  private static final int MIN_ASPIRATION_DEPTH = 5;

  /**
   * A root move. Its score and line date from the last search in which it was the best for its
   * rank.
   */
  record RootMove(int pit, int score, String moves) {}

  private final Searcher searcher;
  private final Position root;
  private final List<RootMove> rootMoves = new ArrayList<>();

  /** Prepares to search a set of pits, with a searcher that has begun at the same root. */
  RootSearch(Searcher searcher, Position root, int pits) {
    this.searcher = searcher;
    this.root = root;
    setPits(pits);
  }

  /** From now on searches these pits. Those that stay keep their order, before any new ones. */
  void setPits(int pits) {
    rootMoves.removeIf(move -> (pits & (1 << move.pit())) == 0);
    int added = pits & ~bestPits(size());
    for (int pit = Row.PITS - 1; pit >= 0; pit--) {
      if ((added & (1 << pit)) != 0) {
        rootMoves.add(new RootMove(pit, 0, String.valueOf(root.side().letter(pit))));
      }
    }
  }

  /** The set of the pits of the first ranks. */
  int bestPits(int ranks) {
    int pits = 0;
    for (int rank = 0; rank < Math.min(ranks, size()); rank++) {
      pits |= 1 << get(rank).pit();
    }
    return pits;
  }

  int size() {
    return rootMoves.size();
  }

  Line line(int rank) {
    return searcher.line(root, get(rank).moves(), get(rank).score());
  }

  /** The move of a rank, counted from 0. */
  RootMove get(int rank) {
    return rootMoves.get(rank);
  }

  /**
   * Finds the best moves at a depth. If aborted, the first is still the best known.
   *
   * @return whether it finished
   */
  boolean iterate(int depth, int ranks) {
    return iterate(depth, 0, ranks);
  }

  /** The same, where the moves before a rank keep their scores. */
  boolean iterate(int depth, int firstRank, int ranks) {
    for (int rank = firstRank; rank < ranks; rank++) {
      aspirationSearch(depth, rank);
      if (searcher.isAborted()) {
        return false;
      }
      for (int i = rank; i > 0 && get(i).score() > get(i - 1).score(); i--) {
        Collections.swap(rootMoves, i, i - 1);
      }
    }
    return true;
  }

  // Aspiration windows: the score seldom moves far between depths, and a narrow window around it
  // gives more cutoffs. The window doubles each time the score falls outside it.
  private void aspirationSearch(int depth, int rank) {
    int expected = get(rank).score();
    boolean narrow = depth >= MIN_ASPIRATION_DEPTH && !Scores.isDecided(expected);
    int window = narrow ? searcher.aspirationWindow() : 2 * Scores.INFINITE;
    int alpha = Math.max(expected - window, -Scores.INFINITE);
    int beta = Math.min(expected + window, Scores.INFINITE);
    while (true) {
      int score = searchFrom(rank, depth, alpha, beta);
      if (searcher.isAborted() || (score > alpha && score < beta)) {
        return;
      }
      window = Scores.isDecided(score) ? 2 * Scores.INFINITE : 2 * window;
      if (score <= alpha) {
        alpha = Math.max(score - window, -Scores.INFINITE);
      } else {
        beta = Math.min(score + window, Scores.INFINITE);
      }
    }
  }

  private int searchFrom(int rank, int depth, int alpha, int beta) {
    int best = -Scores.INFINITE;
    for (int i = rank; i < size() && best < beta; i++) {
      int pit = get(i).pit();
      int floor = Math.max(alpha, best);
      int score = i == rank ? floor + 1 : scout(pit, depth, floor);
      if (score > floor && !searcher.isAborted()) {
        score = tryMove(pit, depth, floor, beta);
      }
      if (searcher.isAborted()) {
        break;
      }
      if (score > floor) {
        searcher.pvTable.update(0, pit);
        rootMoves.remove(i);
        rootMoves.add(rank, new RootMove(pit, score, searcher.pvTable.letters(root.side())));
      }
      best = Math.max(best, score);
    }
    return best;
  }

  /** Tests whether a move beats a score, by a reduced search first. */
  private int scout(int pit, int depth, int floor) {
    int reduced = depth - searcher.rootReduction(depth);
    int score = tryMove(pit, reduced, floor, floor + 1);
    return score > floor && reduced < depth && !searcher.isAborted()
        ? tryMove(pit, depth, floor, floor + 1)
        : score;
  }

  private int tryMove(int pit, int depth, int alpha, int beta) {
    int lead = root.lead();
    return searcher.tryMove(root.own(), root.opp(), lead, pit, depth - 1, alpha, beta, 0);
  }
}
