package org.awale.engine.eval;

/**
 * Evaluates boards for one thread, and says how far off it expects to be. An estimate is an {@code
 * int} with both numbers, each in hundredths of a seed.
 */
public interface Estimator {
  int estimate(long own, long opp);

  static int of(int value, int error) {
    return (error << Short.SIZE) | (value & 0xFFFF);
  }

  /** See {@link Evaluator#evaluate}. */
  static int value(int estimate) {
    return (short) estimate;
  }

  /** The mean absolute error of such values. */
  static int error(int estimate) {
    return estimate >>> Short.SIZE;
  }
}
