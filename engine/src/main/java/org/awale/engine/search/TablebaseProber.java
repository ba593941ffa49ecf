package org.awale.engine.search;

import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.tablebase.TableEntry;
import org.awale.engine.tablebase.Tablebase;

/**
 * Probes the tablebase for one search thread. An entry knows nothing of earlier positions, so it is
 * final only once a capture has cleared the history.
 */
final class TablebaseProber {
  /**
   * The score of one seed of a tablebase estimate. It counts double, because it is nearly always
   * right, which the network's is not.
   */
  private static final int ESTIMATED_SEED_SCORE = 2 * Evaluator.SEED;

  private Tablebase tablebase = Tablebase.none();
  private int maxCoveredSeeds;
  private int maxFinalSeeds;
  private boolean playOut;
  private long hits;

  void begin(Tablebase table, Position root, boolean playsOut) {
    tablebase = table;
    maxCoveredSeeds = table.maxEstimatedSeeds();
    maxFinalSeeds = Math.min(maxCoveredSeeds, root.seedsOnBoard() - 1);
    playOut = playsOut;
    hits = 0;
  }

  boolean covers(long own, long opp) {
    return Row.sum(own + opp) <= maxCoveredSeeds;
  }

  /**
   * Whether a board's entry is final: it is in the table, and a capture lies between it and the
   * root.
   */
  boolean isFinal(long own, long opp) {
    return Row.sum(own + opp) <= maxFinalSeeds;
  }

  /** The net seeds that the mover will still win from a covered board, in hundredths. */
  int estimate(long own, long opp) {
    return tablebase.estimate(own, opp) * Evaluator.SEED;
  }

  /** The score of a node whose entry is final. */
  int score(long own, long opp, int lead, int ply) {
    hits++;
    if (Row.sum(own + opp) > tablebase.maxSeeds()) {
      return scoreOf(lead + tablebase.estimate(own, opp));
    }
    int entry = tablebase.probe(own, opp);
    int margin = lead + TableEntry.estimate(entry);
    if (playOut) {
      return margin * Evaluator.SEED;
    }
    if (lead + TableEntry.lower(entry) > 0 || lead + TableEntry.upper(entry) < 0) {
      return Integer.signum(margin) * (Scores.TABLE_WIN - ply);
    }
    return scoreOf(margin);
  }

  /** The score of a final margin that comes from the table, in seeds. */
  int scoreOf(int margin) {
    return margin * (playOut ? Evaluator.SEED : ESTIMATED_SEED_SCORE);
  }

  void countHit() {
    hits++;
  }

  /** See {@link Searcher#margin}. */
  int margin(int score, Position leaf, int sign) {
    if (playOut || score == 0) {
      return score;
    }
    // Above the whole table, the network judges the root's own layer.
    if (isFinal(leaf.own(), leaf.opp()) || leaf.seedsOnBoard() <= tablebase.maxSeeds()) {
      return Scores.isDecided(score)
          ? sign * (leaf.lead() * Evaluator.SEED + estimate(leaf.own(), leaf.opp()))
          : score * Evaluator.SEED / ESTIMATED_SEED_SCORE;
    }
    return Scores.isDecided(score) ? 0 : Scores.toMargin(score, leaf.seedsOnBoard());
  }

  long hits() {
    return hits;
  }
}
