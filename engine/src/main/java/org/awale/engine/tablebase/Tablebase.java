package org.awale.engine.tablebase;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.awale.engine.board.Row;
import org.awale.engine.board.RuleSet;

/**
 * The solved boards of one rule set, up to some number of seeds. Immutable.
 *
 * <p>An entry knows no history. Its bounds hold right after a capture, and from then on for a
 * player who follows {@link #winningMove}.
 */
public final class Tablebase {
  public static final int LARGEST = Ranking.MAX_SEEDS;

  private static final Tablebase NONE = new Tablebase(new Layer[0]);

  private final Layer[] layers;

  private Tablebase(Layer[] layers) {
    this.layers = layers;
  }

  /** The table of no boards. */
  public static Tablebase none() {
    return NONE;
  }

  /** Unpacks the table that is in the jar. */
  public static Tablebase builtIn(RuleSet rules) {
    return BuiltInTable.load(rules);
  }

  /**
   * Checks and maps a folder's tables for one rule set; {@link #none} if it has no such table.
   *
   * @throws DamagedTableException if a file is damaged, or missing below a larger one
   */
  public static Tablebase open(Path folder, RuleSet rules) throws IOException {
    int largest = LARGEST;
    while (largest >= 0 && !new LayerFile(folder, rules, largest).exists()) {
      largest--;
    }
    Tablebase table = NONE;
    for (int seeds = 0; seeds <= largest; seeds++) {
      LayerFile file = new LayerFile(folder, rules, seeds);
      if (!file.exists()) {
        throw new DamagedTableException(
            file.path() + " is missing. Run awale engine tablebase again");
      }
      table = table.with(file.open());
    }
    return table;
  }

  /** The most seeds on a board that can be probed, or -1. */
  public int maxSeeds() {
    return layers.length - 1;
  }

  /** The {@link TableEntry} of a board of at most {@link #maxSeeds}. */
  public int probe(long own, long opp) {
    int seeds = Row.sum(own + opp);
    return TableEntry.of(layers[seeds].value(Ranking.rank(seeds, own, opp)), seeds);
  }

  /**
   * A pit that makes progress in a won ending, or -1. Played at every turn, such moves force a
   * capture or the end without repeating. A win by the lower bound comes before one by the
   * estimate.
   *
   * @param lead the mover's store less the opponent's
   */
  public int winningMove(long own, long opp, int lead) {
    int seeds = Row.sum(own + opp);
    long rank = Ranking.rank(seeds, own, opp);
    int entry = probe(own, opp);
    int pit = RetrogradeState.NO_MOVE;
    if (lead + TableEntry.lower(entry) > 0) {
      pit = layers[seeds].securingMove(rank);
    } else if (lead + TableEntry.estimate(entry) > 0) {
      pit = layers[seeds].gainingMove(rank);
    }
    return pit == RetrogradeState.NO_MOVE ? -1 : pit;
  }

  /** This table and the layer of one more seed. */
  Tablebase with(Layer next) {
    Layer[] more = Arrays.copyOf(layers, layers.length + 1);
    more[layers.length] = next;
    return new Tablebase(more);
  }
}
