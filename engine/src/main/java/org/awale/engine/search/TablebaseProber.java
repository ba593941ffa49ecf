package org.awale.engine.search;

import java.util.Optional;
import org.awale.engine.board.Ending;
import org.awale.engine.board.Game;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.tablebase.TableEntry;
import org.awale.engine.tablebase.Tablebase;

/**
 * Probes the tablebase for one search thread. An entry knows nothing of earlier positions, so it is
 * final only once a capture has cleared the history. Before that it serves as an evaluation, and
 * the search goes on so that it detects repetitions itself.
 */
final class TablebaseProber {
  /**
   * The score of one seed of a tablebase estimate. It counts double, because an estimate that is
   * only unsure of how a cycle is scored is more reliable than the network's.
   */
  private static final int ESTIMATED_SEED_SCORE = 2 * Evaluator.SEED;

  private Tablebase tablebase = Tablebase.none();
  private int maxCoveredSeeds;
  private int maxFinalSeeds;
  private boolean playOut;
  private long hits;

  /**
   * Narrows the root's moves. A search that only keeps a won value can shuffle into a repetition,
   * so a win that the table proves is played by the table's own move.
   */
  static int filterRootMoves(Game game, Settings settings, int pits) {
    Position root = game.position();
    Tablebase table = settings.tablebase();
    if (root.seedsOnBoard() > table.maxSeeds()
        || root.seedsOnBoard() <= settings.rules().fewSeeds()) {
      return pits;
    }
    int entry = table.probe(root.own(), root.opp());
    int lead = root.ownStore() - root.oppStore();
    // Played out, the goal is every seed that the table promises, and not just a majority.
    int effectiveLead = settings.playOut() ? 1 - TableEntry.estimate(entry) : lead;
    int pit = table.winningMove(root.own(), root.opp(), effectiveLead);
    if (pit < 0 || (pits & (1 << pit)) == 0) {
      return pits;
    }
    return game.play(pit).ending(settings.rules(), true).equals(Optional.of(Ending.REPETITION))
        ? pits
        : 1 << pit;
  }

  void begin(Tablebase table, Position root, boolean playsOut) {
    tablebase = table;
    maxCoveredSeeds = table.maxSeeds();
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
    return TableEntry.estimate(tablebase.probe(own, opp)) * Evaluator.SEED;
  }

  /** The score of a node whose entry is final. */
  int score(long own, long opp, int lead, int ply) {
    hits++;
    int entry = tablebase.probe(own, opp);
    int margin = lead + TableEntry.estimate(entry);
    if (playOut) {
      return margin * Evaluator.SEED;
    }
    if (lead + TableEntry.lower(entry) > 0 || lead + TableEntry.upper(entry) < 0) {
      return Integer.signum(margin) * (Scores.TABLE_WIN - ply);
    }
    return margin * ESTIMATED_SEED_SCORE;
  }

  long hits() {
    return hits;
  }
}
