package org.awale.referee.stats;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * An option that SPSA tunes, in OpenBench's terms.
 *
 * @param whole whether the engine takes only whole numbers for it
 * @param cEnd how far to either side of its value the last games are played
 * @param rEnd the last step for each game won, as a share of {@code cEnd}
 */
public record TunedParameter(
    String name, boolean whole, double start, double min, double max, double cEnd, double rEnd) {
  private static final MathContext DIGITS = new MathContext(6);

  /** Returns a value as an engine is given it. */
  public String format(double value) {
    return whole
        ? String.valueOf(Math.round(value))
        : BigDecimal.valueOf(clamp(BigDecimal.valueOf(value).round(DIGITS).doubleValue()))
            .stripTrailingZeros()
            .toPlainString();
  }

  double clamp(double value) {
    return Math.max(min, Math.min(max, value));
  }
}
