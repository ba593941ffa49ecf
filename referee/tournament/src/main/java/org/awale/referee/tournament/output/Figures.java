package org.awale.referee.tournament.output;

import java.math.BigDecimal;
import java.util.Locale;

/** Numbers as people read them, the same in every locale. */
public final class Figures {
  private Figures() {}

  /** Returns points as "7" or "7.5". */
  public static String points(double points) {
    return points == Math.rint(points)
        ? String.valueOf((long) points)
        : BigDecimal.valueOf(points).toPlainString();
  }

  public static double rounded(double value, int decimals) {
    double scale = Math.pow(10, decimals);
    return Math.round(value * scale) / scale;
  }

  public static String decimal(double value, int decimals) {
    return String.format(Locale.ROOT, "%." + decimals + "f", rounded(value, decimals));
  }

  /** Returns a whole number with its sign. */
  public static String signed(double value) {
    return (Math.round(value) > 0 ? "+" : "") + Math.round(value);
  }

  public static String percent(double share) {
    return decimal(100 * share, 1) + "%";
  }
}
