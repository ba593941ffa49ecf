package org.awale.engine.eval;

/**
 * One hidden layer over one-hot inputs. Each neuron is rectified and squared; the even ones add to
 * the output and the odd ones subtract. An output weight would fold into its neuron's inputs, so
 * there are none.
 */
public sealed interface Network extends Evaluator permits PairNetwork, PatternNetwork {
  /** The weight that stands for 1. */
  int WEIGHT_SCALE = 1024;

  /** The width is a multiple of this, the neurons in the widest vector. */
  int LANES = 32;

  /** The number of neurons. */
  int width();

  /** An estimator for one thread. */
  Estimator newEstimator();

  /** Switches to the Vector API if this JVM runs it well. The first call takes a moment. */
  void accelerate();

  /** Turns a sum of squared neurons into hundredths of a seed. */
  static int toCentiseeds(long squares) {
    return (int) ((squares * SEED) >> (2 * Integer.numberOfTrailingZeros(WEIGHT_SCALE)));
  }
}
