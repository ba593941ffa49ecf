package org.awale.engine.search;

import java.util.Arrays;
import org.awale.engine.board.Row;
import org.awale.engine.eval.Estimator;

/** One thread's recent estimates, few enough to stay in the processor's own cache. */
final class EstimateCache {
  private static final int BITS = 14;

  private Estimator estimator;
  private final long[] entries = new long[1 << BITS];
  private final int[] missing = new int[Row.PITS];

  EstimateCache(Estimator estimator) {
    this.estimator = estimator;
  }

  /** Changes to another estimator, and forgets what the last one said. */
  void use(Estimator other) {
    estimator = other;
    Arrays.fill(entries, 0);
  }

  int estimate(long own, long opp, long key) {
    long entry = entries[slot(key)];
    return matches(entry, key) ? (int) entry : compute(own, opp, key);
  }

  /**
   * Sets the estimates of those among the first nodes that have no static score. With no branch
   * between the network's runs, the processor waits for their weights together.
   */
  void estimateAll(Node[] nodes, int count) {
    int misses = 0;
    for (int i = 0; i < count; i++) {
      Node node = nodes[i];
      if (node.staticScore == Scores.NONE) {
        long entry = entries[slot(node.key)];
        node.estimate = (int) entry;
        missing[misses] = i;
        misses += matches(entry, node.key) ? 0 : 1;
      }
    }
    for (int i = 0; i < misses; i++) {
      Node node = nodes[missing[i]];
      node.estimate = compute(node.own, node.opp, node.key);
    }
  }

  private int compute(long own, long opp, long key) {
    int estimate = estimator.estimate(own, opp);
    entries[slot(key)] = (key & (-1L << Integer.SIZE)) | Integer.toUnsignedLong(estimate);
    return estimate;
  }

  private static int slot(long key) {
    return (int) key & ((1 << BITS) - 1);
  }

  private static boolean matches(long entry, long key) {
    return (entry ^ key) >>> Integer.SIZE == 0;
  }
}
