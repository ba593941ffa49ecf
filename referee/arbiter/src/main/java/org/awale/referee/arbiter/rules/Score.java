package org.awale.referee.arbiter.rules;

/** The seeds that each side has won. */
public record Score(int south, int north) {
  public int of(Side side) {
    return side == Side.SOUTH ? south : north;
  }

  Score plus(Side side, int seeds) {
    return side == Side.SOUTH ? new Score(south + seeds, north) : new Score(south, north + seeds);
  }

  @Override
  public String toString() {
    return south + "-" + north;
  }
}
