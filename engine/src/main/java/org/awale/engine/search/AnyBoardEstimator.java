package org.awale.engine.search;

import org.awale.engine.board.Board;
import org.awale.engine.board.Row;
import org.awale.engine.eval.ClassicEvaluator;
import org.awale.engine.eval.Estimator;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.eval.Network;

final class AnyBoardEstimator implements Estimator {
  private final Estimator network;
  private final Evaluator classic = new ClassicEvaluator();

  AnyBoardEstimator(Network network) {
    this.network = network.newEstimator();
  }

  @Override
  public int estimate(long own, long opp) {
    return Row.sum(own + opp) <= Board.SEEDS
        ? network.estimate(own, opp)
        : Estimator.of(classic.evaluate(own, opp), 2 * Evaluator.SEED);
  }
}
