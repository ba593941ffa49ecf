package org.awale.engine.tablebase;

import java.io.IOException;
import java.nio.file.Files;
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

  private static final Tablebase NONE = new Tablebase(new Layer[0], Estimates.NONE);

  private final Layer[] layers;

  private final Estimates above;

  private Tablebase(Layer[] layers, Estimates above) {
    this.above = above;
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
    int largest = largestIn(folder, rules);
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

  /** The seeds of a folder's largest file for a rule set, or -1. */
  static int largestIn(Path folder, RuleSet rules) {
    int largest = Files.isDirectory(folder) ? LARGEST : -1;
    while (largest >= 0 && !new LayerFile(folder, rules, largest).exists()) {
      largest--;
    }
    return largest;
  }

  /** The most seeds on a board that can be probed, or -1. */
  public int maxSeeds() {
    return layers.length - 1;
  }

  /** The most seeds on a board that has an {@link #estimate}, or -1. */
  public int maxEstimatedSeeds() {
    return Math.max(maxSeeds(), above.maxSeeds());
  }

  /**
   * The likeliest net seeds that the mover still wins, also from some boards that have no entry.
   */
  public int estimate(long own, long opp) {
    return Row.sum(own + opp) <= maxSeeds()
        ? TableEntry.estimate(probe(own, opp))
        : above.of(own, opp);
  }

  /** The {@link TableEntry} of a board of at most {@link #maxSeeds}. */
  public int probe(long own, long opp) {
    int seeds = Row.sum(own + opp);
    return TableEntry.of(layers[seeds].value(Ranking.rank(seeds, own, opp)), seeds);
  }

  /**
   * A pit that makes progress, or -1. Played at every turn, such moves force a capture, the end, or
   * a repetition that pays as much. A win by the lower bound comes before the estimate.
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
    } else if (lead + least(own, opp) > 0 || isSettled(own, opp)) {
      pit = layers[seeds].gainingMove(rank);
    }
    return pit == RetrogradeState.NO_MOVE ? -1 : pit;
  }

  /**
   * Whether the board's estimate is known to hold whatever the history, so that a search need not
   * look beyond it. Its {@link #winningMove} then keeps the estimate even for a side that is
   * behind.
   */
  public boolean isSettled(long own, long opp) {
    return scoresCycles(Row.sum(own + opp)) && least(own, opp) == most(own, opp);
  }

  /** The low end of the range in which the history can move a board's estimate. */
  public int least(long own, long opp) {
    int seeds = Row.sum(own + opp);
    long rank = Ranking.rank(seeds, own, opp);
    return TableEntry.estimate(layers[seeds].value(rank)) - layers[seeds].rangeBelow(rank);
  }

  /** The high end of that range. */
  public int most(long own, long opp) {
    int seeds = Row.sum(own + opp);
    long rank = Ranking.rank(seeds, own, opp);
    return TableEntry.estimate(layers[seeds].value(rank)) + layers[seeds].rangeAbove(rank);
  }

  /** Whether the table is of the first format, whose estimates are the less exact. */
  public boolean splitsCyclesEvenly() {
    return version() == LayerFile.VERSION_WITH_EVEN_CYCLES;
  }

  /** A table is continued in the version in which it was begun. */
  int version() {
    return layers.length == 0 ? LayerFile.VERSION : layers[0].version();
  }

  /** Whether the estimates for this many seeds come from the real rule of repetition. */
  public boolean scoresCycles(int seeds) {
    return layers[seeds].scoresCycles();
  }

  /** This table and the layer of one more seed. */
  Tablebase with(Layer next) {
    Layer[] more = Arrays.copyOf(layers, layers.length + 1);
    more[layers.length] = next;
    return new Tablebase(more, above);
  }

  Tablebase with(Estimates estimates) {
    return new Tablebase(layers, estimates);
  }

  /** This table, and above it the estimates that another has above itself. */
  Tablebase withEstimatesOf(Tablebase other) {
    return with(other.above);
  }

  Layer layer(int seeds) {
    return layers[seeds];
  }
}
