package org.awale.referee.arbiter.game;

import org.awale.referee.arbiter.rules.Side;

/** What the two engines of a game gave as their {@code id name}; "" where that is not known. */
public record IdNames(String south, String north) {
  public static final IdNames UNKNOWN = new IdNames("", "");

  public String of(Side side) {
    return side == Side.SOUTH ? south : north;
  }
}
