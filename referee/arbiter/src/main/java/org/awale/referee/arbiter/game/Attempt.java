package org.awale.referee.arbiter.game;

import org.awale.referee.arbiter.rules.Side;

/**
 * Tells apart the games that were played for one place in the schedule.
 *
 * @param replay the id of the ruling that had the game played again, or "" if none did
 */
public record Attempt(int southVersion, int northVersion, String replay) {
  public static final Attempt FIRST = new Attempt(1, 1, "");

  public int version(Side side) {
    return side == Side.SOUTH ? southVersion : northVersion;
  }

  public Attempt withReplay(String ruling) {
    return new Attempt(southVersion, northVersion, ruling);
  }
}
