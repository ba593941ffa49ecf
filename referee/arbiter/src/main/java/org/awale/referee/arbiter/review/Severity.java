package org.awale.referee.arbiter.review;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How bad a move is, by the winning chances that it lost. The worst comes first. */
public enum Severity {
  BLUNDER(30, "??"),
  MISTAKE(20, "?"),
  INACCURACY(10, "?!");

  private final int leastPercentLost;

  private final String mark;

  Severity(int leastPercentLost, String mark) {
    this.mark = mark;
    this.leastPercentLost = leastPercentLost;
  }

  /** Is empty for a loss too small to mention. */
  public static Optional<Severity> of(double chancesLost) {
    long percent = Math.round(100 * chancesLost);
    return Stream.of(values()).filter(each -> percent >= each.leastPercentLost).findFirst();
  }

  String mark() {
    return mark;
  }

  public String withArticle() {
    return (this == INACCURACY ? "an " : "a ") + label();
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
