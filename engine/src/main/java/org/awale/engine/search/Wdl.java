package org.awale.engine.search;

import org.awale.engine.board.Board;
import org.awale.engine.board.Leftovers;
import org.awale.engine.board.Position;
import org.awale.engine.board.Rules;
import org.awale.engine.eval.Evaluator;

/**
 * The mover's chances, in thousandths. A win and a loss each follow a logistic curve of the score,
 * whose midpoint and width depend on the seeds on the board. benchmarks/engine/fit_wdl.py fits
 * them.
 */
public record Wdl(int wins, int draws, int losses) {
  private static final int ALL = 1_000;

  /** The seeds on the board at which the tables are given. Between them they are linear. */
  private static final int SEEDS_PER_STEP = 12;

  /** The score, in seeds, at which half of the games are won. */
  private static final double[] MIDPOINTS = {1.53, 1.36, 1.12, 1.1, 1.18};

  private static final double[] WIDTHS = {0.22, 0.25, 0.24, 0.4, 0.83};

  /** The chance that is left to a side at any score. */
  private static final double[] UPSETS = {0, 0, 0, 0, 0.009};

  public static Wdl of(Score score, Position position, Rules rules) {
    if (!(score instanceof Score.Estimate estimate)) {
      boolean wins =
          score instanceof Score.Forced forced
              ? forced.moves() > 0
              : ((Score.Proved) score).centiseeds() > 0;
      return wins ? new Wdl(ALL, 0, 0) : new Wdl(0, 0, ALL);
    }
    int seeds = position.seedsOnBoard();
    int lead = position.lead();
    if (position.hasMajority()) {
      return lead > 0 ? new Wdl(ALL, 0, 0) : new Wdl(0, 0, ALL);
    }
    double margin = (double) estimate.centiseeds() / Evaluator.SEED;
    // Where some seeds may count for nobody, one seed wins, and a draw is half as wide.
    double help = rules.leftovers() == Leftovers.UNCOUNTED ? 0.5 : 0;
    int fitted = Math.min(seeds, Board.SEEDS);
    int wins = lead + seeds > 0 ? chance(help + margin, fitted) : 0;
    int losses = lead - seeds < 0 ? chance(help - margin, fitted) : 0;
    return new Wdl(wins, ALL - wins - losses, losses);
  }

  /** It is rounded down, so that a win and a loss never add up to more than all. */
  private static int chance(double margin, int seeds) {
    double upsets = at(UPSETS, seeds);
    return (int)
        (ALL
            * (upsets
                + (1 - 2 * upsets)
                    / (1 + Math.exp((at(MIDPOINTS, seeds) - margin) / at(WIDTHS, seeds)))));
  }

  private static double at(double[] table, int seeds) {
    int step = Math.min(seeds / SEEDS_PER_STEP, table.length - 2);
    return table[step]
        + (table[step + 1] - table[step]) * (seeds - step * SEEDS_PER_STEP) / SEEDS_PER_STEP;
  }
}
