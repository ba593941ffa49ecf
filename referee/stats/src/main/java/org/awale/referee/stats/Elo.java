package org.awale.referee.stats;

import org.hipparchus.special.Erf;

/** The scales that the statistics share. */
final class Elo {
  /** The Elo in one unit of log-odds. */
  static final double PER_LOGIT = 400 / Math.log(10);

  /** The normalized Elo of a pair score that lies one standard deviation above a half. */
  static final double NORMALIZED_PER_DEVIATION = 2 * PER_LOGIT / Math.sqrt(2);

  /** The standard errors on each side of a 95% interval. */
  static final double Z_95 = 1.959963984540054;

  private Elo() {}

  static double ofScore(double score) {
    return PER_LOGIT * Math.log(score / (1 - score));
  }

  static double scoreOf(double elo) {
    return 1 / (1 + Math.exp(-elo / PER_LOGIT));
  }

  /** Returns half the width in Elo of a 95% interval, from a variance in log-odds. */
  static double margin(double variance) {
    return Z_95 * PER_LOGIT * Math.sqrt(variance);
  }

  /** Returns the chance that a lead of so many standard errors is a real one. */
  static double superiority(double standardErrors) {
    return (1 + Erf.erf(standardErrors / Math.sqrt(2))) / 2;
  }
}
