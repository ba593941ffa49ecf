package org.awale.engine.training;

import org.awale.engine.eval.Network;
import org.awale.engine.eval.PairNetwork;
import org.awale.engine.eval.PatternNetwork;

/** A {@link Network} in floating point, for fitting. Its unit is the seed. */
interface Model {
  /**
   * The delta of Huber's loss, in seeds. Larger errors come from tactics that the network cannot
   * learn, so their gradient is capped.
   */
  float HUBER_DELTA = 1.5f;

  /** Starts from a network's neurons, and from small random weights for any beyond them. */
  static Model from(Network start, int width, int seed) {
    return start instanceof PairNetwork pairs
        ? PairModel.from(pairs, width, seed)
        : new PatternModel((PatternNetwork) start, width, seed);
  }

  float[][] weights();

  /** Whether the network is meant for such a board. */
  boolean covers(long own, long opp);

  /** Takes one step of the optimizer. */
  void learn(Samples batch, Adam adam, float rate);

  Network quantize();

  /** The slope of Huber's loss. */
  static float slope(float error) {
    return Math.max(-HUBER_DELTA, Math.min(HUBER_DELTA, error));
  }
}
