package org.awale.engine.training;

import java.util.Random;
import org.awale.engine.board.Position;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Evaluator;
import org.awale.engine.eval.Network;

/**
 * Chooses the moves of self-play that are not the search's own. They show the network the poor
 * positions that a search also has to judge.
 */
final class Exploration {
  private static final double UNIFORM_RATE = 0.08;

  /** The softmax's temperature: a move that looks a seed worse is drawn e times less often. */
  private static final double TEMPERATURE = Evaluator.SEED;

  private final Network network;
  private final int percent;

  /** Explores in so many moves of a hundred, by the network; with 0, in a few, all moves alike. */
  Exploration(Network network, int percent) {
    this.network = network;
    this.percent = percent;
  }

  /** The pit to play, given one that was drawn uniformly and the search's best. */
  int choose(Position position, int uniformPit, int bestPit, Random random) {
    if (percent == 0) {
      return random.nextDouble() < UNIFORM_RATE ? uniformPit : bestPit;
    }
    return random.nextInt(100) < percent ? plausibleMove(position, random) : bestPit;
  }

  /**
   * Draws from the softmax by the Gumbel-max trick. The moves that mislead the network come often.
   */
  private int plausibleMove(Position position, Random random) {
    int drawn = -1;
    double highest = Double.NEGATIVE_INFINITY;
    for (int pit = 0; pit < Row.PITS; pit++) {
      if (position.isLegal(pit)) {
        Position next = position.play(pit);
        int margin =
            (next.oppStore() - next.ownStore()) * Evaluator.SEED
                - network.evaluate(next.own(), next.opp());
        double key = margin / TEMPERATURE - StrictMath.log(-StrictMath.log(random.nextDouble()));
        if (key >= highest) {
          highest = key;
          drawn = pit;
        }
      }
    }
    return drawn;
  }
}
