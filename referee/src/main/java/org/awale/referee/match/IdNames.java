package org.awale.referee.match;

import org.awale.referee.rules.Side;

/** What the two engines of a game gave as their {@code id name}; "" where that is not known. */
public record IdNames(String south, String north) {
  public static final IdNames UNKNOWN = new IdNames("", "");

  public String of(Side side) {
    return side == Side.SOUTH ? south : north;
  }
}
