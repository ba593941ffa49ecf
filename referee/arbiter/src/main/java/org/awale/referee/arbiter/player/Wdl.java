package org.awale.referee.arbiter.player;

/** An engine's odds of a win, a draw and a loss for the mover. UCI counts them in thousandths. */
public record Wdl(int wins, int draws, int losses) {
  /** Returns the expected points, from 0 to 1. The odds need not add up to 1,000. */
  public double expectedPoints() {
    return (wins + draws / 2.0) / ((double) wins + draws + losses);
  }
}
