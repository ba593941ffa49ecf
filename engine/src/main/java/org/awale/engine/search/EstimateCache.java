package org.awale.engine.search;

import org.awale.engine.eval.Estimator;
import org.awale.engine.eval.Network;

/** One thread's recent estimates, few enough to stay in the processor's own cache. */
final class EstimateCache {
  private static final int BITS = 15;

  private final Estimator estimator;
  private final long[] entries = new long[1 << BITS];

  EstimateCache(Network network) {
    estimator = network.newEstimator();
  }

  int estimate(long own, long opp, long key) {
    int slot = (int) key & ((1 << BITS) - 1);
    long entry = entries[slot];
    if ((entry ^ key) >>> Integer.SIZE == 0) {
      return (int) entry;
    }
    int estimate = estimator.estimate(own, opp);
    entries[slot] = (key & (-1L << Integer.SIZE)) | Integer.toUnsignedLong(estimate);
    return estimate;
  }
}
