package org.awale.engine.search;

import org.awale.engine.board.Board;
import org.awale.engine.board.Game;
import org.awale.engine.board.Row;
import org.awale.engine.eval.ClassicEvaluator;
import org.awale.engine.eval.Estimator;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.tablebase.Tablebase;

/** Estimates boards under house rules, which neither the network nor a table was made for. */
final class HouseEstimator implements Estimator {
  /** In hundredths of a seed. It is not 0, since the table's value is that of another game. */
  private static final int TABLE_ERROR = 60;

  /** A game that stops with more seeds on the board is too unlike the table's. */
  private static final int MAX_FEW_SEEDS = 5;

  private final Estimator network;
  private final Evaluator classic = new ClassicEvaluator();
  private final Tablebase table;

  private HouseEstimator(Estimator network, Tablebase table) {
    this.network = network;
    this.table = table;
  }

  /** The best estimator for a game, which in the usual one is the network alone. */
  static Estimator of(Estimator network, Game game, Settings settings) {
    if (settings.isUsual(game)) {
      return network;
    }
    // Where a table proves nothing, it still judges its boards better than the network does.
    boolean advises = !settings.endsAsUsual(game) && settings.rules().fewSeeds() <= MAX_FEW_SEEDS;
    return new HouseEstimator(network, advises ? settings.tablebase() : Tablebase.none());
  }

  @Override
  public int estimate(long own, long opp) {
    int seeds = Row.sum(own + opp);
    if (seeds <= table.maxEstimatedSeeds()) {
      return Estimator.of(table.estimate(own, opp) * Evaluator.SEED, TABLE_ERROR);
    }
    int estimate = network.estimate(own, opp);
    if (seeds <= Board.SEEDS) {
      return estimate;
    }
    // The network never saw so full a board. The mean of two guesses plays better than either.
    int mean = (Estimator.value(estimate) + classic.evaluate(own, opp)) / 2;
    return Estimator.of(mean, Estimator.error(estimate));
  }
}
