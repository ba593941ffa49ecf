package org.awale.engine.search;

/**
 * A position in the search's tree. Each ply has one for each move, which it fills again and again.
 */
final class Node {
  long own;
  long opp;
  int seeds;
  int lead;
  long key;

  /** The move that led here. */
  int pit;

  /** The network's {@link org.awale.engine.eval.Estimator estimate}, if it needs one. */
  int estimate;

  /** The score for the node's own mover, without a search. */
  int staticScore;

  /** How far off that score is expected to be, or 0 if no search can change it. */
  int uncertainty;

  /** Among its siblings, the highest is searched first. */
  int priority;

  // While the node is searched: its best move so far, and the best score and static score of a
  // move.
  int bestMove;
  int bestScore;
  int bestStaticScore;
}
