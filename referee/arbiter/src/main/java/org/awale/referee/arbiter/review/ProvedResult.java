package org.awale.referee.arbiter.review;

import java.util.Locale;

/** How a game ends for one side, with the best play. */
public enum ProvedResult {
  LOSS(0),
  DRAW(0.5),
  WIN(1);

  private final double points;

  ProvedResult(double points) {
    this.points = points;
  }

  /** Returns the result of a side that ends the game ahead by a margin. */
  static ProvedResult ofMargin(int margin) {
    return margin == 0 ? DRAW : margin > 0 ? WIN : LOSS;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  double points() {
    return points;
  }

  ProvedResult forOpponent() {
    return this == DRAW ? DRAW : this == WIN ? LOSS : WIN;
  }
}
